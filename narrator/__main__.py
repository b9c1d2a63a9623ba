from narrator.cli.app import main

main()
