# From the root of the checkout: docker build -f deploy/Dockerfile -t madsite .
FROM python:3.11-slim-bookworm AS build
RUN pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/madsite UV_NO_CACHE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /src
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-default-groups --no-install-project
COPY . .
RUN uv sync --frozen --no-default-groups --no-editable

FROM python:3.11-slim-bookworm
# For backups. Its major version must be that of the server in compose.yaml.
RUN apt-get update && apt-get install -y --no-install-recommends postgresql-client-15 && rm -r /var/lib/apt/lists/*
RUN useradd --uid 10001 --no-create-home --home-dir /data madsite && install -d -o madsite -g madsite -m 700 /data
COPY --from=build /opt/madsite /opt/madsite
ENV PATH=/opt/madsite/bin:$PATH MADSITE_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["madsite"]
CMD ["serve", "--host", "0.0.0.0"]
