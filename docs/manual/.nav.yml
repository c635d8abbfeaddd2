nav:
  - command-line.md
  - finding-a-bug.md
  - python-api.md
  - "*"
