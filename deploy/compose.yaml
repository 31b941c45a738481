# This runs cubebag behind Caddy, which gets its https certificate. docs/hosting.md has the steps.
services:
  cubebag:
    build: ..
    restart: unless-stopped
    environment:
      CUBEBAG_PASSPHRASE: ${CUBEBAG_PASSPHRASE:?Put a passphrase in deploy/.env}
      CUBEBAG_PUBLIC_URL: https://${DOMAIN:?Put your domain name in deploy/.env}
      # No port of this service is published, so only Caddy reaches it from these networks.
      CUBEBAG_TRUSTED_PROXY: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
    volumes:
      - games:/data
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: cubebag:8216
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  games:
  certificates:
