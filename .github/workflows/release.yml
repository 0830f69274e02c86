# Releases the version in package.json: tags it, and moves the major tag, such as v1, to it.
name: Release

on: workflow_dispatch

permissions:
  contents: read

concurrency: release

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - name: Release only the default branch
        if: github.ref_name != github.event.repository.default_branch
        run: exit 1

      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: actions/setup-node@v6
        with:
          node-version: 24

      - name: Prepare the sandbox
        run: |
          sudo apt-get update -qq && sudo apt-get install -y -qq bubblewrap
          sudo sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0

      - name: Prove that dist/ is current and passes the tests
        run: |
          npm ci
          npm run bundle
          test -z "$(git status --porcelain)"
          npm test

      - id: tag
        name: Name this repository, pin the reusable workflow, tag, and move the major tag
        env:
          # The job's own token may not push a change to a workflow. This one needs contents and workflows: write.
          GH_TOKEN: ${{ secrets.RELEASE_TOKEN }}
        run: |
          version=v$(node -p 'require("./package.json").version')
          if [[ ! $version =~ ^v[0-9]+\.[0-9]+\.[0-9]+$ ]]; then
            echo "::error::$version is a pre-release, which must not move the major tag."
            exit 1
          fi
          # The source names no owner. All that is released, the workflows that init writes included, names this one.
          placeholder='org/mcp-eval-action'
          git grep -lzF "$placeholder" -- ':!.github/workflows/release.yml' |
            xargs -0r sed -i -E "s#\b$placeholder([@/])#$GITHUB_REPOSITORY\1#g"
          # Whoever pins the reusable workflow then gets this version of the Action too. The commit is on no branch.
          sed -i -E "s|(uses: $GITHUB_REPOSITORY)@v[0-9]+$|\1@$version|" .github/workflows/evals.yml
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --all --message "Release $version"
          # Only the major tag is forced, so a version that is already out stops the whole push.
          git -c credential.helper='!gh auth git-credential' \
            push --atomic origin "HEAD:refs/tags/$version" "+HEAD:refs/tags/${version%%.*}"
          echo "version=$version" >> "$GITHUB_OUTPUT"

      - name: Publish the release
        env:
          GH_TOKEN: ${{ secrets.RELEASE_TOKEN }}
          VERSION: ${{ steps.tag.outputs.version }}
        run: gh release create "$VERSION" --verify-tag --generate-notes
