# The whole gate, for other repositories to call: see docs/action.md. The job to require is `gate`.
# It asks for no permissions, since it cannot have more than its caller grants.
name: MCP evals

on:
  workflow_call:
    inputs:
      setup:
        description: The shell command that installs and builds a checkout. It builds the head, and the base if needed.
        type: string
      shards:
        description: How many jobs share the cases.
        type: number
        default: 1
      node-version:
        description: The Node.js version to install. Empty keeps the runner's.
        type: string
      runs-on:
        description: The label of a runner that has bash.
        type: string
        default: ubuntu-latest
      env:
        description: Variables for setup and the servers, as NAME=value lines.
        type: string
      working-directory:
        description: Where setup and the servers start.
        type: string
        default: .
      fixtures:
        description: The fixtures folder.
        type: string
      config:
        description: The config file.
        type: string
      key:
        description: Tells apart matrix legs and packages.
        type: string
      min-pass-rate:
        description: The lowest pass rate that passes, from 0 to 1.
        type: string
      lookback-runs:
        description: How many runs are pooled for the pass rate.
        type: string
      fail-on:
        description: The rules that fail the gate.
        type: string
      history:
        description: artifact, cache or none.
        type: string
      comment:
        description: always, on-change or never.
        type: string
      tag:
        description: Run only the cases that have one of these tags.
        type: string
      skip-tag:
        description: Leave out the cases that have one of these tags.
        type: string
      timeout:
        description: Milliseconds for a step.
        type: string
      concurrency:
        description: How many cases run at once, a number or auto.
        type: string
      isolation:
        description: fresh, auto or shared.
        type: string
      sandbox:
        description: auto, true or false.
        type: string
      probe:
        description: true or false.
        type: string
      model-calls:
        description: changed, live or none.
        type: string
    secrets:
      env:
        description: Secret variables for setup and the servers, as NAME=value lines.
      ANTHROPIC_API_KEY:
        required: false
      OPENAI_API_KEY:
        required: false
      GOOGLE_GENERATIVE_AI_API_KEY:
        required: false
      LLM_JUDGE_API_KEY:
        required: false
    outputs:
      passed:
        value: ${{ jobs.gate.outputs.passed }}
      pass-rate:
        value: ${{ jobs.gate.outputs.pass-rate }}
      total:
        value: ${{ jobs.gate.outputs.total }}
      failed:
        value: ${{ jobs.gate.outputs.failed }}
      regressions:
        value: ${{ jobs.gate.outputs.regressions }}
      breaking:
        value: ${{ jobs.gate.outputs.breaking }}
      run-id:
        value: ${{ jobs.gate.outputs.run-id }}

jobs:
  plan:
    if: inputs.shards > 1
    runs-on: ${{ inputs.runs-on }}
    outputs:
      shards: ${{ steps.list.outputs.shards }}
    steps:
      - id: list
        name: List the shards
        shell: bash
        env:
          SHARDS: ${{ inputs.shards }}
        run: |
          if [[ ! $SHARDS =~ ^[0-9]+$ ]] || ((SHARDS > 256)); then
            echo "::error::shards must be a whole number from 1 to 256."
            exit 1
          fi
          echo "shards=[$(seq "$SHARDS" | paste -sd, -)]" >> "$GITHUB_OUTPUT"

  shard:
    needs: plan
    runs-on: ${{ inputs.runs-on }}
    strategy:
      fail-fast: false
      matrix:
        index: ${{ fromJSON(needs.plan.result == 'success' && needs.plan.outputs.shards || '[1]') }}
    env:
      MCP_EVAL_MODE: run
      MCP_EVAL_SHARD: ${{ matrix.index }}/${{ inputs.shards }}
    steps: &steps
      - name: Refuse to run a pull request's code with this repository's secrets
        # The Action refuses these too, but setup runs before it.
        if: github.event_name == 'pull_request_target' || github.event_name == 'workflow_run'
        shell: bash
        run: |
          echo "::error::Servers are not started under $GITHUB_EVENT_NAME. Call this workflow under pull_request."
          exit 1

      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: actions/setup-node@v6
        if: inputs.node-version != ''
        with:
          node-version: ${{ inputs.node-version }}

      - name: Prepare the sandbox
        # A self-hosted runner is its owner's to prepare. If this fails, the Action says what is missing.
        if: runner.os == 'Linux' && runner.environment == 'github-hosted' && inputs.sandbox != 'false' && !env.ACT
        continue-on-error: true
        shell: bash
        run: |
          sudo apt-get update -qq && sudo apt-get install -y -qq bubblewrap
          sudo sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0

      - name: Set the variables
        shell: bash
        env:
          PLAIN: ${{ inputs.env }}
          SECRET: ${{ secrets.env }}
        run: |
          for kind in PLAIN SECRET; do
            while read -r line; do
              line=${line%$'\r'}
              [[ -z $line || $line == '#'* ]] && continue
              if [[ ! $line =~ ^[A-Za-z_][A-Za-z0-9_]*= ]]; then
                echo "::error::Each line of env must be NAME=value."
                exit 1
              fi
              value=${line#*=}
              if [[ $kind == SECRET && -n $value ]]; then echo "::add-mask::${value//%/%25}"; fi
              echo "$line" >> "$GITHUB_ENV"
            done <<< "${!kind}"
          done

      - id: build
        name: Build
        if: inputs.setup != '' && env.MCP_EVAL_MODE == 'run'
        shell: bash
        working-directory: ${{ inputs.working-directory }}
        env:
          SETUP: ${{ inputs.setup }}
        run: bash -e -c "$SETUP"

      # A release puts its own repository and version here.
      - id: evals
        # A failed build is handed over as a failed shard is, so that an earlier green comment does not stay.
        if: success() || (steps.build.outcome == 'failure' && env.MCP_EVAL_SHARD == '')
        uses: org/mcp-eval-action@v1
        env:
          # So that these values are kept out of the comment and the artifact, whatever their names.
          MCP_EVAL_SECRETS: ${{ secrets.env }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY || env.ANTHROPIC_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY || env.OPENAI_API_KEY }}
          GOOGLE_GENERATIVE_AI_API_KEY: ${{ secrets.GOOGLE_GENERATIVE_AI_API_KEY || env.GOOGLE_GENERATIVE_AI_API_KEY }}
          LLM_JUDGE_API_KEY: ${{ secrets.LLM_JUDGE_API_KEY || env.LLM_JUDGE_API_KEY }}
        with:
          mode: ${{ steps.build.outcome == 'failure' && 'merge' || env.MCP_EVAL_MODE }}
          shard: ${{ env.MCP_EVAL_SHARD }}
          shard-result: ${{ steps.build.outcome == 'failure' && 'failure' || env.MCP_EVAL_SHARD_RESULT }}
          setup: ${{ inputs.setup }}
          working-directory: ${{ inputs.working-directory }}
          fixtures: ${{ inputs.fixtures }}
          config: ${{ inputs.config }}
          key: ${{ inputs.key }}
          min-pass-rate: ${{ inputs.min-pass-rate }}
          lookback-runs: ${{ inputs.lookback-runs }}
          fail-on: ${{ inputs.fail-on }}
          history: ${{ inputs.history }}
          comment: ${{ inputs.comment }}
          tag: ${{ inputs.tag }}
          skip-tag: ${{ inputs.skip-tag }}
          timeout: ${{ inputs.timeout }}
          concurrency: ${{ inputs.concurrency }}
          isolation: ${{ inputs.isolation }}
          sandbox: ${{ inputs.sandbox }}
          probe: ${{ inputs.probe }}
          model-calls: ${{ inputs.model-calls }}

      - name: Fail unless the evals ran and passed
        if: always() && steps.evals.outcome != 'success'
        shell: bash
        run: exit 1

  gate:
    needs: shard
    # A skipped job counts as a pass, so this one runs whatever became of the shards.
    if: always()
    runs-on: ${{ inputs.runs-on }}
    env:
      MCP_EVAL_MODE: ${{ inputs.shards > 1 && 'merge' || 'run' }}
      MCP_EVAL_SHARD_RESULT: ${{ needs.shard.result }}
    outputs:
      passed: ${{ steps.evals.outputs.passed }}
      pass-rate: ${{ steps.evals.outputs.pass-rate }}
      total: ${{ steps.evals.outputs.total }}
      failed: ${{ steps.evals.outputs.failed }}
      regressions: ${{ steps.evals.outputs.regressions }}
      breaking: ${{ steps.evals.outputs.breaking }}
      run-id: ${{ steps.evals.outputs.run-id }}
    steps: *steps
