/** The start and the end of a text that is too long to show a model whole. */
export function clipped(text: string, longest = 8000): string {
  if (text.length <= longest) return text;
  const characters = [...text];
  const [start, end] = [characters.slice(0, longest / 2), characters.slice(-longest / 2)];
  return `${start.join("")} […] ${end.join("")}`;
}
