global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: madsite
    static_configs:
      # One process:
      - targets: ["127.0.0.1:18000"]
      # Several, under systemd, add:
      # - targets: ["127.0.0.1:18001", "127.0.0.1:18100", "127.0.0.1:18101", "127.0.0.1:18102"]
      # Under compose, from a container on the network madsite_default, take instead:
      # - targets: ["web1:18000", "web2:18000", "clocks:18000", "slow:18000", "beat:18000"]
