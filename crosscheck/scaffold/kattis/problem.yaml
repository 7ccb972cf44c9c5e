name: @NAME@
limits:
  memory: 1024
