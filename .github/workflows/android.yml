name: Android

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    defaults:
      run:
        working-directory: android
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v5
      - uses: Swatinem/rust-cache@v2

      # The emulator wants 8 GB, which the runner lacks after three Rust targets. None of these is used.
      - name: Free disk space
        run: |
          sudo rm -rf /usr/share/dotnet /usr/local/.ghcup /usr/share/swift /opt/hostedtoolcache/CodeQL
          docker image prune --all --force

      - name: Install the NDK, Rust's targets and the fonts of the approved pictures
        run: |
          ndk=$(sed -n 's/^android-ndk = "\(.*\)"/\1/p' gradle/libs.versions.toml)
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "ndk;$ndk"
          rustup target add aarch64-linux-android armv7-linux-androideabi x86_64-linux-android
          cargo install --locked cargo-ndk --version '^4'
          sudo apt-get update -q
          sudo apt-get install -q -y fonts-noto-core fonts-noto-cjk libgl1

      - name: Test, and check the calls against the oldest Android
        run: ./gradlew :desktop:test :app:testDebugUnitTest :app:lintDebug

      - name: Build the APK and the AARs
        run: ./gradlew :app:assembleDebug :library:assembleRelease :board:assembleRelease

      # Without the secrets, as in a pull request, the bundle is left unsigned.
      - name: Build the release bundle
        env:
          KEYSTORE_BASE64: ${{ github.event_name != 'pull_request' && secrets.KEYSTORE_BASE64 || '' }}
          AGEHAMA_KEYSTORE_PASSWORD: ${{ secrets.KEYSTORE_PASSWORD }}
          AGEHAMA_KEY_ALIAS: ${{ secrets.KEY_ALIAS }}
          AGEHAMA_KEY_PASSWORD: ${{ secrets.KEY_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE_BASE64" ]; then
            export AGEHAMA_KEYSTORE=$RUNNER_TEMP/upload.jks
            trap 'rm "$AGEHAMA_KEYSTORE"' EXIT
            base64 --decode <<<"$KEYSTORE_BASE64" >"$AGEHAMA_KEYSTORE"
          fi
          ./gradlew :app:bundleRelease

      - name: Check that each ABI has the core, and that 64-bit libraries suit 16 KB pages
        run: |
          unzip -q app/build/outputs/bundle/release/agehama-release.aab 'base/lib/*' -d "$RUNNER_TEMP"
          cd "$RUNNER_TEMP/base/lib"
          ls {arm64-v8a,armeabi-v7a,x86_64}/libagehama_native.so
          for alignment in $(readelf -lW {arm64-v8a,x86_64}/*.so | awk '$1 == "LOAD" { print $NF }'); do
            test $((alignment)) -ge 16384
          done

      # Before the emulator, and after a failure too, so that whatever was built can be had.
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: android
          if-no-files-found: error
          path: |
            android/app/build/outputs/apk/debug/*.apk
            android/app/build/outputs/bundle/release/*.aab
            android/app/build/outputs/mapping/release/mapping.txt
            android/*/build/outputs/aar/*.aar
            android/*/build/screenshots/

      - name: Build the minified APK, with a key to throw away
        env:
          AGEHAMA_KEYSTORE: ${{ runner.temp }}/emulator.jks
          AGEHAMA_KEYSTORE_PASSWORD: emulator
          AGEHAMA_KEY_ALIAS: emulator
          AGEHAMA_KEY_PASSWORD: emulator
        run: |
          keytool -genkeypair -keystore "$AGEHAMA_KEYSTORE" -storepass emulator -alias emulator -keyalg RSA -dname CN=emulator
          ./gradlew :app:assembleRelease
          sudo chmod a+rw /dev/kvm

      - name: Play a move in an emulator
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          profile: pixel_6
          script: python3 .ci/emulator/play.py android/app/build/outputs/apk/release/agehama-release.apk
