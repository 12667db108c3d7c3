import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";

/** It makes one call a step, to `metrics` unless the call is `[name, arguments]`. For `undefined` it ends its turn. */
export class ScriptedModel extends BaseChatModel {
  shown = [];
  read = [];
  private step = 0;
  constructor(readonly calls: (object | undefined)[]) {
    super({});
  }
  _llmType() {
    return "scripted";
  }
  bindTools(tools) {
    this.shown = tools.map((one) => convertToOpenAITool(one).function.parameters);
    return this;
  }
  async _generate(messages) {
    this.read = messages.filter((message) => ToolMessage.isInstance(message));
    const call = this.calls[this.step++];
    const [name, args] = Array.isArray(call) ? call : ["metrics", call];
    const tool_calls = call ? [{ name, args, id: `call_${this.read.length}` }] : [];
    return { generations: [{ text: "", message: new AIMessage({ content: "", tool_calls }) }] };
  }
}
