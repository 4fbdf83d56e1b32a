/** For the builder's brief. Keep it in step with docker/Dockerfile. */
export const imageContents =
  "The box has Node 22 with the `openai` package, Python 3 with openpyxl, python-docx and lxml, " +
  "git, ripgrep, jq, curl, sqlite3, poppler (pdftotext, pdftoppm), ffmpeg and unzip.";
