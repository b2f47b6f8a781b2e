from regsql.cli import main

main()
