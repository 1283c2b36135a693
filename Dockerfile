FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY src src
RUN python -m venv /opt/hayya \
    && /opt/hayya/bin/pip install --no-cache-dir --constraint constraints.txt '.[postgres]'

FROM python:3.13-slim
COPY --from=build /opt/hayya /opt/hayya
# A new volume takes its owner and mode from these folders.
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data hayya \
    && install -d -o hayya -g hayya -m 700 /data /cache
ENV PATH=/opt/hayya/bin:$PATH \
    HAYYA_DATA=/data \
    NUMBA_CACHE_DIR=/cache \
    HAYYA_HOST=0.0.0.0 \
    HAYYA_PORT=8000 \
    HAYYA_LOG_FORMAT=json
USER hayya
WORKDIR /data
VOLUME ["/data", "/cache"]
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
    CMD python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:$HAYYA_PORT/healthz')"
CMD ["hayya", "serve"]
