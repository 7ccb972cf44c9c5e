data:
  secret:
    data:
      small: draw.py 10 {seed}
      large: draw.py 1000 {seed}
