export { MissingTestCaseParamsError } from "../../metrics/fields.ts";
export {
  ConversationalTestCase,
  LLMTestCase,
  MCPPromptCall,
  MCPResourceCall,
  MCPServer,
  MCPToolCall,
  ToolCall,
  ToolCallType,
  Turn,
} from "./test-cases.ts";
