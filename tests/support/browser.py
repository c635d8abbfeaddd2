import os
import shutil

MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
NAMES = ("chromium", "chromium-browser", "google-chrome", MAC_CHROME)
CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, NAMES)), None
)
NO_BROWSER = "NO BROWSER: browser tests are skipped. Install Chromium, or set CHROMIUM"
