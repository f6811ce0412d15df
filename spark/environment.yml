channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - pyspark=4.1.*
  - pytest=9.*
