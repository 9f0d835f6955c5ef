#!/bin/sh
set -e

# After an upgrade the link leads to the new version, and stays.
if [ "$(readlink /usr/bin/talaria)" = '/opt/${sanitizedProductName}/resources/bin/talaria' ] && [ ! -e /usr/bin/talaria ]; then
  rm /usr/bin/talaria
fi
