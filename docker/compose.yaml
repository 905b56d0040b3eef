# From the repository's root: docker compose -f docker/compose.yaml up --build -d
# With a domain, first put these two lines in docker/.env:
#   COMPOSE_PROFILES=domain
#   LINEFALL_DOMAIN=blocks.example.org
name: linefall

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    stop_grace_period: 150s    # drain_seconds, and time to save what is then cut short.
    environment:
      LINEFALL_CONFIG: /etc/linefall/linefall.toml
      # Both are empty without a domain, and then linefall.toml decides.
      LINEFALL_PUBLIC_URL: ${LINEFALL_DOMAIN:+https://${LINEFALL_DOMAIN}}
      LINEFALL_TRUSTED_PROXIES: ${LINEFALL_DOMAIN:+10.74.50.2}
    ports:
      - "7450:7450"            # The game and its pages, for everyone.
      - "127.0.0.1:7451:7451"  # The operator's port, for this machine only.
    volumes:
      - data:/data             # The records, the bans, the password and the server's key.
      # The whole folder: a mount of one file misses an edit that replaces the file.
      - .:/etc/linefall:ro
    ulimits:
      nofile: 65536
    logging:
      driver: local            # It rotates its files, which Docker's default does not.
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  caddy:
    profiles: [domain]
    image: caddy:2
    restart: unless-stopped
    environment:
      LINEFALL_DOMAIN: ${LINEFALL_DOMAIN:-}
    ports: ["80:80", "443:443"]
    networks:
      default:
        ipv4_address: 10.74.50.2
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging:
      driver: local

networks:
  default:
    ipam:
      # Caddy's address lies outside ip_range, so no other container gets the server's trust.
      config: [{ subnet: 10.74.50.0/28, ip_range: 10.74.50.8/29, gateway: 10.74.50.1 }]

volumes:
  data:
  certificates:
