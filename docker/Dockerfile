# Botyard builds this by itself (`botyard image`) and supplies the `root` folder: the relay, the
# `desk` command and the `openai` package. BASE is any Debian with Node 22 in /usr/local/bin.
ARG BASE=node:22-bookworm-slim
FROM ${BASE}

RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
      curl ffmpeg file git jq poppler-utils procps python-is-python3 python3 python3-docx \
      python3-openpyxl ripgrep sqlite3 unzip \
 && rm -rf /var/lib/apt/lists/*

# The official image already has a user with the builder's number.
RUN if id node >/dev/null 2>&1; then userdel --remove node; fi \
 && useradd --uid 1000 --user-group --create-home --shell /bin/bash builder \
 && useradd --uid 1001 --user-group --no-create-home --shell /usr/sbin/nologin relay \
 && install --directory --owner builder --group builder /work

COPY root/ /
