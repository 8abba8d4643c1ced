"""What an operator uses: backups, health probes, metrics and logs."""
