global:
  scrape_interval: 10s

# Workers open no port: the gateway reports for them.
scrape_configs:
  - job_name: tilesight
    authorization:
      credentials_file: /run/secrets/api_key
    static_configs:
      - targets: ["gateway:8000"]
