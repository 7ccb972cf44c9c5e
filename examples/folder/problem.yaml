problem_format_version: 2025-09
name: The second largest
limits:
  time_limit: 1
