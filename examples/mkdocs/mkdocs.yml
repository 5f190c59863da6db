site_name: Probability DP
# Instant navigation follows only the links in the sitemap, which needs this.
site_url: https://example.org/
theme:
  name: material
  font: false
  features:
    - navigation.instant
  palette:
    - scheme: default
      toggle: { icon: material/weather-night, name: Switch to dark mode }
    - scheme: slate
      toggle: { icon: material/weather-sunny, name: Switch to light mode }
# examples/build copies the scripts into docs/js/.
extra_javascript:
  - js/knight-probability.js
  - js/knight-practice.js
nav:
  - index.md
  - exercise.md
  - script.md
  - practice.md
