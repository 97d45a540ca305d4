# Runs `tles ask` on the core-date-arithmetic task: see docs/word-problems.md.
name: tles
profile:
  framework: tles
cmd: tles ask
stdin: question.txt
tasks:
  core-date-arithmetic:
    source: git+https://github.com/trapstreet/trapstreet-tasks@00d0632172c69e6f31c9ce26799ea34865e67930#subdirectory=tasks/core_date_arithmetic
