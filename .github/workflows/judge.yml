# Judges every stored entry again. A pull request gives its entries and nothing else: the judge,
# the cases, the language table and the references all come from the base branch.
name: judge

on:
  # Never pull_request_target, which would run strangers' code beside secrets and a write token.
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  push:
    branches: ["**"]

permissions:
  contents: read

jobs:
  check:
    # A trigger cannot name the default branch, so pushes to the others are left out here.
    if: github.event_name == 'pull_request' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - name: Check out the request, as it would be merged
        if: github.event_name == 'pull_request'
        uses: actions/checkout@v7
        with:
          path: request
          fetch-depth: 2
          persist-credentials: false

      # Against any other commit, entries that were merged meanwhile would look new or gone.
      - name: Find the commit that it is merged into
        id: base
        if: github.event_name == 'pull_request'
        run: |
          commit=$(git -C request rev-parse HEAD^1)
          echo "commit=$commit" >> "$GITHUB_OUTPUT"

      - name: Check out the base
        uses: actions/checkout@v7
        with:
          ref: ${{ steps.base.outputs.commit || github.sha }}
          path: base
          persist-credentials: false

      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"

      - name: Install the judge
        working-directory: base
        env:
          JUDGE_SOURCE: ${{ vars.JUDGE_SOURCE }}
        run: |
          if grep -qsx 'name = "golf-judge"' pyproject.toml; then
            JUDGE_SOURCE=.
          elif [ -z "$JUDGE_SOURCE" ] && [ -f .github/judge-source ]; then
            # GitHub may withhold variables from a request that comes from a fork.
            JUDGE_SOURCE=$(tr -d '\r\n' < .github/judge-source)
          fi
          # The judge is not on PyPI, so a bare name must never reach pip.
          if [[ $JUDGE_SOURCE == *://* ]]; then
            pip install "git+${JUDGE_SOURCE#git+}"
          elif [ -n "$JUDGE_SOURCE" ] && [ -e "$JUDGE_SOURCE" ]; then
            pip install "$(realpath -- "$JUDGE_SOURCE")"
          else
            echo "::error title=judge::Cannot tell where golf-judge is. Put its git URL, or its" \
              "path in this repository, in the repository variable JUDGE_SOURCE or in the file" \
              ".github/judge-source."
            exit 2
          fi

      - name: Install the sandbox and the interpreters
        working-directory: base
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends bubblewrap
          # Ubuntu 24.04 otherwise denies bubblewrap its user namespace.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

          # A request's file names choose among the base's languages, and say nothing more.
          entries=(--entries .)
          if [ -d ../request ]; then entries+=(--entries ../request); fi
          commands=$(judge languages --install --missing "${entries[@]}")
          PIPX_DEFAULT_PYTHON=$(command -v python)
          export PIPX_DEFAULT_PYTHON PIPX_BIN_DIR=~/.local/bin
          eval "$commands"
          echo "$PIPX_BIN_DIR" >> "$GITHUB_PATH"
          env | sed -n '/^GOLF_JUDGE_/p' >> "$GITHUB_ENV"

      - name: Judge the request's entries
        if: github.event_name == 'pull_request'
        working-directory: base
        env:
          ALLOW_REGRESSION: ${{ contains(github.event.pull_request.labels.*.name, 'allow-regression') }}
        run: |
          allow=()
          if [ "$ALLOW_REGRESSION" = true ]; then allow=(--allow-regression); fi
          judge check --ci --against HEAD --entries ../request "${allow[@]}"

      - name: Judge everything
        if: github.event_name == 'push'
        working-directory: base
        run: judge check --ci
