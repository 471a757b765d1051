# A grid of streets, with a junction every six tiles and the services near the middle.
# + road, * garden, h vacant lot, . nothing; a building fills its square with its letter.
at: [4, 4]
key:
  A: theater
  B: barber
  D: doctor
  E: engineers_post
  F: forum
  L: library
  M: market
  P: prefecture
  S: school
  T: small_temple_ceres
  W: bathhouse
rows: |
  +++++++++++++++++++++++++++++++
  +hhhhh+hhhhh+hhhhh+hhhhh+hhhhh+
  +hhhhh+hhhhh+hhhhh+hhhhh+hhhhh+
  +hh.hh+hh.hh+hh.hh+hh.hh+hh.hh+
  +hhhhh+hhhhh+hhhhh+hhhhh+hhhhh+
  +hhhhh+hhhhh+hhhhh+hhhhh+hhhhh+
  +++++++++++++++++++++++++++++++
  +hhhhh+hhhhh+hhhhh+Ehhhh+hhhhh+
  +hhhhh+hhhhh+hhhhh+hhhhh+hhhhh+
  +hh.hh+hh.hh+hh.hh+hh.hh+hh.hh+
  +hhhhh+hhhhh+WWhhh+hhhFF+hhhhh+
  +hhhhh+Phhhh+WWhhh+hhhFF+hhhhh+
  +++++++++++++++++++++++++++++++
  +hhhhh+hhhTT+AAhhD+hhhhh+hhhhh+
  +hhhhh+hhhTT+AAhhh+hhhhh+hhhhh+
  +hh.hh+hh.hh+hh.hh+hh.hh+hh.hh+
  +hhhhh+hhhhh+hhhhh+MMhhh+hhhhh+
  +hhhhh+hhhhh+Bhhhh+MMhhh+hhhhh+
  +++++++++++++++++++++++++++++++
  +hhhhh+LLhhh+hhhSS+hhhhP+hhhhh+
  +hhhhh+LLhhh+hhhSS+hhhhh+hhhhh+
  +hh.hh+hh.hh+hh.hh+hh.hh+hh.hh+
  +hhhhh+hhhhh+hhhhh+hhhhh+hhhhh+
  +hhhhh+hhhhE+hhhhh+hhhhh+hhhhh+
  +++++++++++++++++++++++++++++++
  +hhhhh+hhhhh+hhhhh+hhhhh+hhhhh+
  +hhhhh+hhhhh+hhhhh+hhhhh+hhhhh+
  +hh.hh+hh.hh+hh.hh+hh.hh+hh.hh+
  +hhhhh+hhhhh+hhhhh+hhhhh+hhhhh+
  +hhhhh+hhhhh+hhhhh+hhhhh+hhhhh+
  +++++++++++++++++++++++++++++++
