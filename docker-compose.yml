# A plant on one host. It needs four secrets in .env: see docs/deployment.md.
name: tilesight

x-service: &service
  restart: unless-stopped
  logging: # Docker's default keeps every line until the disk is full.
    driver: json-file
    options: { max-size: 20m, max-file: "5" }

x-tilesight: &tilesight
  <<: *service
  build: { context: ., target: cpu }
  init: true
  stop_grace_period: 30s
  volumes: ["data:/data"]

x-settings: &settings
  TILESIGHT_DATA_DIR: /data
  TILESIGHT_DATABASE_URL: postgresql://tilesight:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/tilesight
  TILESIGHT_REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis:6379/0
  TILESIGHT_MODEL: ${MODEL:-}
  TILESIGHT_API_KEY: ${API_KEY:?set it in .env}
  TILESIGHT_TIME_ZONE: ${TILESIGHT_TIME_ZONE:-}
  TILESIGHT_SHADOW: ${TILESIGHT_SHADOW:-}
  TILESIGHT_ALLOWED_HOSTS: ${TILESIGHT_ALLOWED_HOSTS:-}
  TILESIGHT_MAX_QUEUE: ${TILESIGHT_MAX_QUEUE:-}
  TILESIGHT_MIN_FREE_MB: ${TILESIGHT_MIN_FREE_MB:-}
  TILESIGHT_UPLOAD_MEMORY_MB: ${TILESIGHT_UPLOAD_MEMORY_MB:-}
  TILESIGHT_LOG_LEVEL: ${TILESIGHT_LOG_LEVEL:-}

x-worker: &worker
  <<: *tilesight
  environment: *settings
  networks:
    default: { aliases: [workers] } # Prometheus asks for this name, and gets every worker's address.
  depends_on:
    gateway: { condition: service_healthy } # It has migrated the database by then.

services:
  gateway:
    <<: *tilesight
    command: [serve, --host, 0.0.0.0, --port, "8000"]
    environment: *settings
    ports: ["${BIND:-127.0.0.1}:8000:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 5s
      start_period: 60s
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  worker:
    <<: *worker
    command: [worker, --device, cpu, --host, 0.0.0.0, --port, "9810"]
    deploy:
      replicas: ${WORKERS:-1} # One worker already uses every core of its host.

  worker-gpu:
    <<: *worker
    profiles: [gpu]
    build: { context: ., target: cuda }
    command: [worker, --device, cuda, --host, 0.0.0.0, --port, "9810"]
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_DB: tilesight
      POSTGRES_USER: tilesight
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP: during its first set-up the server answers on the socket, then restarts.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tilesight]
      interval: 2s
      start_period: 60s

  redis:
    <<: *service
    image: redis:7.2
    # It keeps nothing on disk: what it forgets is queued again from the database.
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?set it in .env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 2s
      start_period: 10s

  prometheus:
    <<: *service
    image: prom/prometheus:v3.5.0
    secrets: [api_key]
    volumes:
      - ./deploy/prometheus/compose.yml:/etc/prometheus/prometheus.yml:ro
      - ./deploy/prometheus/alerts.yml:/etc/prometheus/alerts.yml:ro
      - prometheus:/prometheus

  grafana:
    <<: *service
    image: grafana/grafana:12.1.0
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?set it in .env}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/tilesight.json
      # By default each of these calls out of the plant.
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_NEWS_NEWS_FEED_ENABLED: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"
      GF_PLUGINS_PUBLIC_KEY_RETRIEVAL_DISABLED: "true"
      GF_SECURITY_DISABLE_GRAVATAR: "true"
    ports: ["${BIND:-127.0.0.1}:3000:3000"]
    volumes:
      - ./deploy/grafana/datasource.yml:/etc/grafana/provisioning/datasources/prometheus.yml:ro
      - ./deploy/grafana/provider.yml:/etc/grafana/provisioning/dashboards/tilesight.yml:ro
      - ./deploy/grafana/dashboard.json:/etc/grafana/dashboards/tilesight.json:ro
      - grafana:/var/lib/grafana

secrets:
  api_key: { environment: API_KEY }

volumes:
  data:
  grafana:
  postgres:
  prometheus:
