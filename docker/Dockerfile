# The server with the browser client inside, and the headless client. From the repository's root:
#   docker build -f docker/Dockerfile -t linefall .
ARG BASE_IMAGE=debian:trixie-slim

FROM ${BASE_IMAGE} AS build
WORKDIR /src
# The toolchain comes first, so that an edit of the game does not build it again.
COPY scripts/install-packages scripts/install-emscripten scripts/
RUN scripts/install-emscripten
COPY scripts/build-libraries scripts/library-sources.bash scripts/
COPY cmake/libraries cmake/libraries
RUN scripts/build-libraries web
COPY . .
RUN scripts/build-web-client
RUN cmake --preset server -DLINEFALL_WEB_CLIENT=/src/build-web/site && cmake --build --preset server \
 && cmake --install build-server --component server --strip --prefix /installed
# Library packages carry their version in their name, so ask this base image what they are.
RUN objdump -p /installed/bin/* | awk '$1 == "NEEDED" { print "*/" $2 }' > needed \
 && xargs dpkg-query --search < needed > owners \
 && cut -d: -f1 owners | sort -u > runtime-packages

FROM ${BASE_IMAGE}
COPY --from=build /src/runtime-packages /tmp/
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive xargs apt-get install --yes --no-install-recommends \
      ca-certificates < /tmp/runtime-packages \
 && rm -rf /var/lib/apt/lists/* /tmp/runtime-packages \
 && useradd --uid 10001 --user-group --home-dir /data --shell /usr/sbin/nologin linefall \
 && install -d -o linefall -g linefall /data
COPY --from=build /installed/ /usr/local/

# HTTP must listen on every interface for a published port to reach it.
ENV LINEFALL_DATA_DIR=/data LINEFALL_HTTP=0.0.0.0:7451
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 7450 7451
HEALTHCHECK --interval=15s --timeout=5s --start-period=5s CMD ["linefall-server", "--check"]
CMD ["linefall-server"]
