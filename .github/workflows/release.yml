# A tag such as v1.2.3 publishes the packages, their checksums and the server's image.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

concurrency: release

env:
  # A repository variable: the host of GitHub's Container registry. See docs/building.md.
  REGISTRY: ${{ vars.CONTAINER_REGISTRY }}

jobs:
  check:
    name: Check the tag
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: scripts/release-notes "$GITHUB_REF_NAME"
      - run: ': "${REGISTRY:?Set the repository variable CONTAINER_REGISTRY}"'

  tests:
    name: Tests
    needs: check
    uses: ./.github/workflows/tests.yml
    permissions:
      contents: read

  # Once for all packages, and on Debian 13, since Debian 12's Emscripten is too old.
  web-client:
    name: Browser client
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container: debian:13
    permissions:
      contents: read
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: scripts/build-web-client
      - uses: actions/upload-artifact@v6
        with:
          name: web-client
          path: build-web/site
          if-no-files-found: error

  packages:
    name: Package ${{ matrix.kind }} on Debian ${{ matrix.debian }}
    needs: web-client
    strategy:
      matrix:
        include:
          - { kind: deb, debian: 12 }
          - { kind: deb, debian: 13 }
          - { kind: linux, debian: 12 } # The tarball needs the glibc that it was built with.
          - { kind: windows, debian: 12 }
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    container: debian:${{ matrix.debian }}
    permissions:
      contents: read
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          name: web-client
          path: build-web/site
      - run: scripts/package ${{ matrix.kind }} --web-client build-web/site --maintainer "$MAINTAINER"
        env:
          MAINTAINER: ${{ vars.MAINTAINER || 'Unknown' }}
      - if: matrix.kind == 'windows'
        run: tests/e2e/installer_test.sh build/packages/*-setup.exe
      - name: Keep the libraries' sources, which the mirrors will drop
        if: matrix.kind == 'windows'
        run: |
          tar --create --file "build/packages/linefall-$(scripts/version)-library-sources.tar" \
            --directory "$HOME/.cache/linefall" downloads
      - name: Name the release that the packages are for
        if: matrix.kind == 'deb'
        run: for file in build/packages/*.deb; do mv "$file" "${file%.deb}_debian${{ matrix.debian }}.deb"; done
      - uses: actions/upload-artifact@v6
        with:
          name: package-${{ matrix.kind }}-${{ matrix.debian }}
          path: build/packages
          if-no-files-found: error

  # Each on a machine of its own kind: under emulation the compiler would take hours.
  images:
    name: Image for ${{ matrix.architecture }}
    needs: check
    strategy:
      matrix:
        include:
          - { architecture: amd64, runner: ubuntu-24.04 }
          - { architecture: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    permissions:
      contents: read
    env:
      IMAGE: linefall:${{ matrix.architecture }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: |
          docker build --file docker/Dockerfile --tag "$IMAGE" \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
      - name: See that it serves
        run: |
          docker run --detach --name server "$IMAGE"
          timeout 60 sh -c 'until docker exec server linefall-server --check; do sleep 1; done'
      - run: docker save --output "${{ matrix.architecture }}.tar" "$IMAGE"
      - uses: actions/upload-artifact@v6
        with:
          name: image-${{ matrix.architecture }}
          path: ${{ matrix.architecture }}.tar
          retention-days: 7

  # Only these last two jobs may write, and they run only once everything is built and tested.
  publish-image:
    name: Publish the image
    needs: [tests, packages, images]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      packages: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: image-*
          merge-multiple: true
      - env:
          TOKEN: ${{ github.token }}
        run: |
          image=$REGISTRY/${GITHUB_REPOSITORY,,}
          version=${GITHUB_REF_NAME#v}
          docker login "$REGISTRY" --username "$GITHUB_ACTOR" --password-stdin <<< "$TOKEN"
          for architecture in amd64 arm64; do
            docker load --input "$architecture.tar"
            docker tag "linefall:$architecture" "$image:$version-$architecture"
            docker push "$image:$version-$architecture"
          done
          docker buildx imagetools create --tag "$image:$version" --tag "$image:latest" \
            "$image:$version-amd64" "$image:$version-arm64"

  publish-packages:
    name: Publish the packages
    needs: publish-image
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          pattern: package-*
          merge-multiple: true
          path: build/packages
      - run: sha256sum linefall* > SHA256SUMS
        working-directory: build/packages
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          scripts/release-notes "$GITHUB_REF_NAME" > build/notes.md
          gh release create "$GITHUB_REF_NAME" build/packages/* --verify-tag \
            --title "Linefall ${GITHUB_REF_NAME#v}" --notes-file build/notes.md
