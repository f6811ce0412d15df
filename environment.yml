channels: [conda-forge, nodefaults]
dependencies:
  - libtorch=2.14.*=cpu_mkl*
  - onednn=3.*
  - libarrow=25.*
  - libarrow-compute
  - libparquet
  - libiconv
  - liblightgbm=4.7.*=cpu*
  - h3=4.*
