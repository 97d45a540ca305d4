from tles.cli import main

main()
