#!/bin/sh
# Replaces electron-builder's script, which would put the window's executable on the PATH.
set -e

ln -sfn '/opt/${sanitizedProductName}/resources/bin/talaria' /usr/bin/talaria
# Chromium's sandbox uses this helper where user namespaces are restricted, as on Ubuntu.
chmod 4755 '/opt/${sanitizedProductName}/chrome-sandbox'
