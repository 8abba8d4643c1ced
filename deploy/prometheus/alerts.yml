groups:
  - name: madsite
    rules:
      - alert: MadsiteProcessDown
        expr: up{job="madsite"} == 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.instance }} doesn't answer."}

      - alert: MadsiteDatabaseDown
        expr: min(madsite_database_up) == 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "The database doesn't answer or can't be written, so no move is taken."}

      - alert: MadsiteRedisDown
        expr: min(madsite_redis_up) == 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "Redis doesn't answer. Games go on, but notices wait."}

      - alert: MadsiteSweepStopped
        expr: min(madsite_sweep_age_seconds) > 30
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "No sweep has run lately. Look at beat and the worker for clocks."}

      - alert: MadsiteGamesOverdue
        expr: max(madsite_overdue_games) > 0
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "{{ $value }} games are overdue for waking."}

      - alert: MadsiteSlowMoves
        expr: histogram_quantile(0.99, sum by (le) (rate(madsite_move_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "One move in a hundred takes {{ $value | humanizeDuration }}."}

      - alert: MadsiteLateDeadlines
        expr: histogram_quantile(0.99, sum by (le) (rate(madsite_deadline_lateness_seconds_bucket[5m]))) > 2.5
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "One deadline in a hundred is {{ $value | humanizeDuration }} late."}

      - alert: MadsiteNoticesStuck
        expr: max by (channel, state) (madsite_unsent_notices) > 0
        for: 30m
        labels: {severity: warning}
        annotations: {summary: "{{ $value }} notices by {{ $labels.channel }} are {{ $labels.state }}."}

      - alert: MadsiteErrors
        expr: increase(madsite_logged_errors_total[10m]) > 0
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }} has logged an error."}
