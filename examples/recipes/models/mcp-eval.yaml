model:
  provider: openai-compatible
  name: my-deployment
  base_url: ${AZURE_OPENAI_ENDPOINT}/openai/v1 # https://NAME.openai.azure.com
  api_key: ${AZURE_OPENAI_API_KEY}
judge_model:
  provider: openai-compatible
  name: openai.gpt-oss-20b-1:0
  base_url: ${BEDROCK_ENDPOINT}/openai/v1 # https://bedrock-runtime.REGION.amazonaws.com
  api_key: ${AWS_BEARER_TOKEN_BEDROCK}
