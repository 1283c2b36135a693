#!/bin/sh
# For /usr/local/sbin/hayya. Lets root run a command as the club's user, with the club's settings.
set -ae
. /etc/hayya.env
cd /var/lib/hayya
exec runuser -u hayya -- /opt/hayya/bin/hayya "$@"
