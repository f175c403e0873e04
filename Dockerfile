# docs/operation.md says how to use this. It has not been tried on a Docker engine.
FROM python:3.12-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/showhand \
    && /opt/showhand/bin/pip install --no-cache-dir -c constraints.txt ".[all]"

FROM python:3.12-slim
# Pictures of tables need a font with Chinese.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-noto-cjk fonts-dejavu-core \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 1000 showhand \
    && install -d -o showhand /data
COPY --from=build /opt/showhand /opt/showhand
ENV PATH=/opt/showhand/bin:$PATH SHOWHAND_DB=/data/showhand.db
USER showhand
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["showhand"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
