channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - ruff=0.16.*
  - mypy=1.20.*
