# A club behind Caddy, with automatic HTTPS. docs/hosting.md explains it.
name: hayya

x-common: &common
  restart: unless-stopped
  # On Docker's default bridge, all IPv6 visitors would arrive from the gateway's address and share
  # its limits.
  network_mode: host
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

services:
  hayya:
    <<: *common
    build: .
    init: true
    # Any HAYYA_ setting may go in this file.
    env_file: .env
    environment:
      HAYYA_HOST: 127.0.0.1
      HAYYA_TRUSTED_PROXY: 127.0.0.1
    volumes:
      - data:/data
      - kernels:/cache
    stop_grace_period: 15s
    ulimits:
      nofile: 65536
      # A core dump would hold every deck.
      core: 0

  caddy:
    <<: *common
    image: caddy:2
    cap_add: [NET_BIND_SERVICE]
    environment:
      DOMAIN: ${DOMAIN:?write DOMAIN=club.example.org in .env}
      HAYYA_PORT: ${HAYYA_PORT:-8000}
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data
    depends_on: [hayya]

configs:
  caddyfile:
    file: deploy/Caddyfile

volumes:
  data:
  kernels:
  certificates:
