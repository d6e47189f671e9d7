import sys

from una.cli import main

sys.exit(main())
