# This image runs a cubebag server. docs/hosting.md says how to use it.
FROM python:3.13-slim

COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
COPY docs /source/docs
RUN python -m venv /app \
    && /app/bin/pip install --quiet --no-cache-dir /source \
    && install -d -o 8216 -g 8216 -m 700 /data

ENV PATH=/app/bin:/usr/local/bin:/usr/bin:/bin \
    CUBEBAG_DATA=/data \
    CUBEBAG_HOST=0.0.0.0 \
    CUBEBAG_PORT=8216 \
    CUBEBAG_NO_BROWSER=1 \
    CUBEBAG_REQUIRE_PASSPHRASE=1
USER 8216:8216
VOLUME /data
EXPOSE 8216
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:%s/healthz' % os.environ['CUBEBAG_PORT'])"]
CMD ["cubebag", "serve"]
