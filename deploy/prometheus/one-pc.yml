# For a Prometheus on the machine that runs `tilesight serve`: see docs/operations.md.
global:
  scrape_interval: 10s
  evaluation_interval: 10s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: tilesight-gateway
    authorization: { credentials_file: tilesight.key }
    static_configs:
      - targets: ["127.0.0.1:8000"]

  - job_name: tilesight-worker
    authorization: { credentials_file: tilesight.key }
    static_configs:
      - targets: ["127.0.0.1:9810"]
