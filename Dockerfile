FROM python:3.10-slim-bookworm

ENV CUBETUTOR_HOME=/data \
    CUBETUTOR_KEY_FILE=/keys/master-keys.json \
    CUBETUTOR_CACHE=/opt/cubetutor/dialogue \
    HF_HOME=/opt/cubetutor/models \
    PYTHONUNBUFFERED=1

RUN useradd --create-home --uid 1000 tutor \
    && install -d -o tutor -m 700 /data /keys /opt/cubetutor

# "[voice]" adds speech, and torch with it.
ARG EXTRAS=""
RUN --mount=target=/source pip install --no-cache-dir uv \
    && uv pip install --system --no-cache --compile-bytecode \
        -c /source/constraints.txt --excludes /source/excludes.txt "/source${EXTRAS}"

USER tutor
WORKDIR /data
# The models go into the image, so that a container never needs the internet.
RUN cubetutor prepare --strict

EXPOSE 8000 9100
HEALTHCHECK --interval=15s --timeout=10s --start-period=5m \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["cubetutor"]
CMD ["serve", "--host", "0.0.0.0", "--metrics-port", "9100"]
