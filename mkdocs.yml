# The manual. `make manual` builds it, and so does every install. The gateway serves it at /manual/.
site_name: Tilesight
site_dir: app/console/manual
use_directory_urls: false
exclude_docs: |
  /theme/
  *.py
  __pycache__/
theme:
  name: null
  custom_dir: docs/theme
  include_search_page: false
  search_index_only: false
plugins:
  - search:
      min_search_length: 2
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
nav:
  - Start:
      - Overview: index.md
      - Try it on your photographs: try.md
      - Put it on a line: first-line.md
      - Bring in a new product: new-product.md
  - Inspect:
      - Outline, size and shade: measures.md
      - Teaching: teaching.md
      - Textures: textures.md
      - Recipes and alarms: recipes.md
      - The console: console.md
  - Connect:
      - Cameras and PLCs: line.md
      - HTTP API: api.md
      - Commands: cli.md
      - Python: python.md
  - Run:
      - Installation: deployment.md
      - Storage and monitoring: operations.md
  - Improve:
      - Review and re-scoring: rescoring.md
      - Models: models.md
      - Training: training.md
      - Data sets: datasets.md
  - Background:
      - Accuracy: accuracy.md
      - Performance: performance.md
      - The detector: detector.md
      - Development: development.md
