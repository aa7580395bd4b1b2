"""`python -m tools.site`: write the site to dist/."""

import sys

from tools.site.build import build_site
from tools.site.toolchain import BuildError

try:
    print(f"The site is in {build_site()}")
except BuildError as error:
    sys.exit(str(error))
