"use strict";exports.id=9150,exports.ids=[9150],exports.modules={37356:((j,O,i)=>{i.d(O,{j:()=>d});var E=i(82498),g=i(13856);function d(t,e){if(t==="resource")return f(e.contents).map(s).join(`
`);if(t==="prompt")return f(e.messages).flatMap(({content:m})=>f([m??null].flat())).map(h).join(`
`);const r=f(e.content),c=r.map(h);return r.some(({type:_,text:m})=>_==="text"&&m!=="")||e.structuredContent===void 0?c.join(`
`):[JSON.stringify(e.structuredContent),...c.filter(Boolean)].join(`
`)}function f(t){return Array.isArray(t)?t.filter(g.OW):[]}function h(t){const{type:e,text:r,data:c,mimeType:p,uri:_,resource:m}=t;if(e==="text")return String(r);if(e==="resource_link")return o([e,_,p]);
if(e==="resource"&&(0,g.OW)(m)){const P=[e,m.uri,m.mimeType];return typeof m.text=="string"?`${o(P)}
${m.text}`:o(P,Buffer.from(String(m.blob),"base64"))}return o([e,p],Buffer.from(String(c),"base64"))}function s({text:t,blob:e,mimeType:r}){return typeof t=="string"?t:o(["blob",r],Buffer.from(String(
e),"base64"))}function o(t,e){const r=e?`, ${e.length} bytes, sha256 ${(0,E.s)(e).slice(0,16)}`:"";return`[${t.filter(Boolean).join(" ")}${r}]`}}),35483:((j,O,i)=>{i.d(O,{$j:()=>d,C8:()=>h,LW:()=>f});
var E=i(62791),g=i(13856);class d extends E.eb{name="MissingTestCaseParamsError"}const f=o=>o.replace(/[A-Z]/g,t=>`_${t.toLowerCase()}`);class h{object;#e;#t;constructor(t,e=c=>c,r=""){if(!(0,g.OW)(t))
throw new TypeError(`${r||"A test case"} must be an object, not ${s(t)}`);this.object=t,this.#e=r,this.#t=e}get(t){return this.object[t]??this.object[f(t)]??void 0}has(t){return this.get(t)!==void 0}pathOf(t){
const e=[t,f(t)].find(r=>r in this.object)??this.#t(t);return this.#e?`${this.#e}.${e}`:e}wrong(t,e){const c=this.get(t)===void 0?`is missing: it must be ${e}`:`must be ${e}`;return new TypeError(`${this.
pathOf(t)} ${c}`)}text(t){const e=this.get(t);if(typeof e!="string")throw this.wrong(t,"a string");return e}optionalText(t){return this.has(t)?this.text(t):void 0}oneOf(t,e){const r=e.find(c=>c===this.
get(t));if(r===void 0)throw this.wrong(t,`one of ${e.join(", ")}`);return r}inner(t,e="an object"){if(!(0,g.OW)(this.get(t)))throw this.wrong(t,e);return new h(this.get(t),this.#t,this.pathOf(t))}list(t){
const e=this.get(t)??[];if(!Array.isArray(e))throw this.wrong(t,"a list");const r=this.pathOf(t);return e.map((c,p)=>new h(c,this.#t,`${r}[${p}]`))}}function s(o){return o==null?String(o):Array.isArray(
o)?"a list":`a ${typeof o}`}}),85514:((j,O,i)=>{i.d(O,{$X:()=>e,T_:()=>r,sS:()=>s,zY:()=>t});var E=i(37356),g=i(13856),d=i(74942),f=i(35483);const h=["mcpToolsCalled","mcpResourcesCalled","mcpPromptsC\
alled","toolsCalled"].flatMap(n=>[n,(0,f.LW)(n)]);function s(n,a){o(n);const u=(T,M)=>T.map(b=>({order:Number(b.get("order")??Number.MAX_SAFE_INTEGER),turn:M(b)})),l=u(n.list("mcpToolsCalled"),t);return[
...u(n.list("mcpPromptsCalled"),r),...l.length>0?l:u(n.list("toolsCalled").filter(a),c),...u(n.list("mcpResourcesCalled"),e)].sort((T,M)=>T.order-M.order).map(({turn:T})=>T)}function o(n){for(const[a,
u]of Object.entries(n.object)){const l=Array.isArray(u)&&!h.includes(a)&&(0,d.a)(a,h);if(l)throw new TypeError(`${n.pathOf(a)} is not a field.${l}`)}}function t(n){const a=n.text("name"),u="the tool's\
 whole result, an object with content or structuredContent",l=n.inner("result",u);if(!l.has("content")&&!l.has("structuredContent"))throw n.wrong("result",u);const T=l.get("structuredContent"),M=(0,E.
j)("tool",{content:m(l,"content"),...T!==void 0&&{structuredContent:T}});return _({name:a,arguments:n.inner("args").object},l,M)}function e(n){const a=n.text("uri"),u=p(n,"contents"),l=(0,E.j)("resour\
ce",{contents:m(u,"contents")});return _({name:a,arguments:{},primitive:"resource"},u,l)}function r(n){const a=n.text("name"),u=p(n,"messages"),l=(0,E.j)("prompt",{messages:m(u,"messages")});return _(
{name:a,arguments:P(n,"args"),primitive:"prompt"},u,l)}function c(n){const a=n.get("output")??"";return{role:"tool",call:{name:n.text("name"),arguments:P(n,"inputParameters")},result:(0,g.e1)(a)}}function p(n,a){
const u=`the server's whole result, an object with ${a}`,l=n.inner("result",u);if(!l.has(a))throw n.wrong("result",u);return l}function _(n,a,u){if(a.get("isError")!==!0)return{role:"tool",call:n,result:u};
const l=u||a.optionalText("message")||"The call failed.";return{role:"tool",call:{...n,failed:l},result:l}}const m=(n,a)=>n.list(a).map(({object:u})=>u),P=(n,a)=>n.has(a)?n.inner(a).object:{}}),57579:((j,O,i)=>{
i.d(O,{St:()=>h,TM:()=>s,nP:()=>f,oy:()=>o});var E=i(35483),g=i(85514),d=i(42519);function f(t){const e=t.list("mcpServers").map(d.W);if(s(t)){const c=t.list("turns");if(c.length===0)throw t.wrong("tu\
rns","a list of at least one turn");const p=new Set(e.flatMap(({contract:_})=>_.tools.map(({name:m})=>m)));return{servers:e,transcript:c.flatMap(_=>o(_,p))}}const r=[{role:"user",text:t.text("input")},
...(0,g.sS)(t,()=>!0),{role:"assistant",text:t.optionalText("actualOutput")??""}];return{servers:e,transcript:r}}function h(t){const e=f(t),r=(p,_)=>new E.$j(`${t.pathOf(p)} is missing or empty: ${_}`);
if(!(s(t)?e.servers.length>0:t.has("mcpServers")))throw r("mcpServers","the judge must see what the assistant could use");if(!s(t)&&!t.optionalText("actualOutput")?.trim())throw r("actualOutput","the \
judge must see the assistant's answer");return e}function s(t){return t.has("turns")}function o(t,e=new Set){const r=t.oneOf("role",["user","assistant"]),c={role:r,text:t.text("content")},p=(0,g.sS)(t,
_=>_.has("type")?_.oneOf("type",["FUNCTION","MCP"])==="MCP":e.has(_.text("name")));return r==="user"?[c,...p]:p.length>0&&c.text===""?p:[...p,c]}}),42519:((j,O,i)=>{i.d(O,{W:()=>g});const E=["stdio","\
sse","streamable-http"];function g(s){const o=s.text("serverName");s.has("transport")&&s.oneOf("transport",E);const t={capabilities:{},tools:s.list("availableTools").map(f),resources:s.list("available\
Resources").map(e=>{const r=e.text("uri");return{uri:r,...d(e,r)}}),resource_templates:s.list("availableResourceTemplates").map(e=>{const r=e.text("uriTemplate");return{uriTemplate:r,...d(e,r)}}),prompts:s.
list("availablePrompts").map(h)};return{name:o,contract:t}}function d(s,o){return{name:s.optionalText("name")??o??s.text("name"),description:s.optionalText("description")}}function f(s){return{...d(s),
inputSchema:s.get("inputSchema"),outputSchema:s.get("outputSchema")}}function h(s){return{...d(s),arguments:s.list("arguments").map(o=>({...d(o),required:o.get("required")===!0}))}}}),39150:((j,O,i)=>{
i.r(O),i.d(O,{loadTranscript:()=>h});var E=i(51455),g=i(62791),d=i(35483),f=i(57579);async function h(s){try{const o=JSON.parse(new TextDecoder("utf-8",{fatal:!0}).decode(await(0,E.readFile)(s))),t=new d.
C8(o,d.LW);if(!t.has("turns")&&!t.has("input"))throw new Error("it needs turns (a conversation), or input and actual_output (a single turn)");return(0,f.St)(t)}catch(o){throw new g.eb(`Cannot read the\
 transcript ${s}: ${(0,g.bD)(o)}`)}}})};
