"use strict";exports.id=9150,exports.ids=[9150],exports.modules={37356:((j,T,i)=>{i.d(T,{j:()=>d});var O=i(82498),h=i(13856);function d(t,e){if(t==="resource")return _(e.contents).map(s).join(`
`);if(t==="prompt")return _(e.messages).flatMap(({content:g})=>_([g??null].flat())).map(m).join(`
`);const r=_(e.content),u=r.map(m);return r.some(({type:p,text:g})=>p==="text"&&g!=="")||e.structuredContent===void 0?u.join(`
`):[JSON.stringify(e.structuredContent),...u.filter(Boolean)].join(`
`)}function _(t){return Array.isArray(t)?t.filter(h.OW):[]}function m(t){const{type:e,text:r,data:u,mimeType:f,uri:p,resource:g}=t;if(e==="text")return String(r);if(e==="resource_link")return o([e,p,f]);
if(e==="resource"&&(0,h.OW)(g)){const n=[e,g.uri,g.mimeType];return typeof g.text=="string"?`${o(n)}
${g.text}`:o(n,Buffer.from(String(g.blob),"base64"))}return o([e,f],Buffer.from(String(u),"base64"))}function s({text:t,blob:e,mimeType:r}){return typeof t=="string"?t:o(["blob",r],Buffer.from(String(
e),"base64"))}function o(t,e){const r=e?`, ${e.length} bytes, sha256 ${(0,O.s)(e).slice(0,16)}`:"";return`[${t.filter(Boolean).join(" ")}${r}]`}}),35483:((j,T,i)=>{i.d(T,{$j:()=>d,C8:()=>m,LW:()=>_});
var O=i(62791),h=i(13856);class d extends O.eb{name="MissingTestCaseParamsError"}const _=o=>o.replace(/[A-Z]/g,t=>`_${t.toLowerCase()}`);class m{object;#e;#t;constructor(t,e=u=>u,r=""){if(!(0,h.OW)(t))
throw new TypeError(`${r||"A test case"} must be an object, not ${s(t)}`);this.object=t,this.#e=r,this.#t=e}get(t){return this.object[t]??this.object[_(t)]??void 0}has(t){return this.get(t)!==void 0}pathOf(t){
const e=[t,_(t)].find(r=>r in this.object)??this.#t(t);return this.#e?`${this.#e}.${e}`:e}wrong(t,e){const u=this.get(t)===void 0?`is missing: it must be ${e}`:`must be ${e}`;return new TypeError(`${this.
pathOf(t)} ${u}`)}text(t){const e=this.get(t);if(typeof e!="string")throw this.wrong(t,"a string");return e}optionalText(t){return this.has(t)?this.text(t):void 0}oneOf(t,e){const r=e.find(u=>u===this.
get(t));if(r===void 0)throw this.wrong(t,`one of ${e.join(", ")}`);return r}inner(t,e="an object"){if(!(0,h.OW)(this.get(t)))throw this.wrong(t,e);return new m(this.get(t),this.#t,this.pathOf(t))}list(t){
const e=this.get(t)??[];if(!Array.isArray(e))throw this.wrong(t,"a list");const r=this.pathOf(t);return e.map((u,f)=>new m(u,this.#t,`${r}[${f}]`))}}function s(o){return o==null?String(o):Array.isArray(
o)?"a list":`a ${typeof o}`}}),85514:((j,T,i)=>{i.d(T,{$X:()=>t,T_:()=>e,sS:()=>m,zY:()=>o});var O=i(37356),h=i(74942),d=i(35483);const _=["mcpToolsCalled","mcpResourcesCalled","mcpPromptsCalled","too\
lsCalled"].flatMap(n=>[n,(0,d.LW)(n)]);function m(n,a){s(n);const c=(E,P)=>E.map(b=>({order:Number(b.get("order")??Number.MAX_SAFE_INTEGER),turn:P(b)})),l=c(n.list("mcpToolsCalled"),o);return[...c(n.list(
"mcpPromptsCalled"),e),...l.length>0?l:c(n.list("toolsCalled").filter(a),r),...c(n.list("mcpResourcesCalled"),t)].sort((E,P)=>E.order-P.order).map(({turn:E})=>E)}function s(n){for(const[a,c]of Object.
entries(n.object)){const l=Array.isArray(c)&&!_.includes(a)&&(0,h.a)(a,_);if(l)throw new TypeError(`${n.pathOf(a)} is not a field.${l}`)}}function o(n){const a=n.text("name"),c="the tool's whole resul\
t, an object with content or structuredContent",l=n.inner("result",c);if(!l.has("content")&&!l.has("structuredContent"))throw n.wrong("result",c);const E=l.get("structuredContent"),P=(0,O.j)("tool",{content:p(
l,"content"),...E!==void 0&&{structuredContent:E}});return f({name:a,arguments:n.inner("args").object},l,P)}function t(n){const a=n.text("uri"),c=u(n,"contents"),l=(0,O.j)("resource",{contents:p(c,"co\
ntents")});return f({name:a,arguments:{},primitive:"resource"},c,l)}function e(n){const a=n.text("name"),c=u(n,"messages"),l=(0,O.j)("prompt",{messages:p(c,"messages")});return f({name:a,arguments:g(n,
"args"),primitive:"prompt"},c,l)}function r(n){const a=n.get("output")??"";return{role:"tool",call:{name:n.text("name"),arguments:g(n,"inputParameters")},result:typeof a=="string"?a:JSON.stringify(a)}}
function u(n,a){const c=`the server's whole result, an object with ${a}`,l=n.inner("result",c);if(!l.has(a))throw n.wrong("result",c);return l}function f(n,a,c){if(a.get("isError")!==!0)return{role:"t\
ool",call:n,result:c};const l=c||a.optionalText("message")||"The call failed.";return{role:"tool",call:{...n,failed:l},result:l}}const p=(n,a)=>n.list(a).map(({object:c})=>c),g=(n,a)=>n.has(a)?n.inner(
a).object:{}}),57579:((j,T,i)=>{i.d(T,{St:()=>m,TM:()=>s,nP:()=>_,oy:()=>o});var O=i(35483),h=i(85514),d=i(42519);function _(t){const e=t.list("mcpServers").map(d.W);if(s(t)){const u=t.list("turns");if(u.
length===0)throw t.wrong("turns","a list of at least one turn");const f=new Set(e.flatMap(({contract:p})=>p.tools.map(({name:g})=>g)));return{servers:e,transcript:u.flatMap(p=>o(p,f))}}const r=[{role:"\
user",text:t.text("input")},...(0,h.sS)(t,()=>!0),{role:"assistant",text:t.optionalText("actualOutput")??""}];return{servers:e,transcript:r}}function m(t){const e=_(t),r=(f,p)=>new O.$j(`${t.pathOf(f)}\
 is missing or empty: ${p}`);if(!(s(t)?e.servers.length>0:t.has("mcpServers")))throw r("mcpServers","the judge must see what the assistant could use");if(!s(t)&&!t.optionalText("actualOutput")?.trim())
throw r("actualOutput","the judge must see the assistant's answer");return e}function s(t){return t.has("turns")}function o(t,e=new Set){const r=t.oneOf("role",["user","assistant"]),u={role:r,text:t.text(
"content")},f=(0,h.sS)(t,p=>p.has("type")?p.oneOf("type",["FUNCTION","MCP"])==="MCP":e.has(p.text("name")));return r==="user"?[u,...f]:f.length>0&&u.text===""?f:[...f,u]}}),42519:((j,T,i)=>{i.d(T,{W:()=>h});
const O=["stdio","sse","streamable-http"];function h(s){const o=s.text("serverName");s.has("transport")&&s.oneOf("transport",O);const t={capabilities:{},tools:s.list("availableTools").map(_),resources:s.
list("availableResources").map(e=>{const r=e.text("uri");return{uri:r,...d(e,r)}}),resource_templates:s.list("availableResourceTemplates").map(e=>{const r=e.text("uriTemplate");return{uriTemplate:r,...d(
e,r)}}),prompts:s.list("availablePrompts").map(m)};return{name:o,contract:t}}function d(s,o){return{name:s.optionalText("name")??o??s.text("name"),description:s.optionalText("description")}}function _(s){
return{...d(s),inputSchema:s.get("inputSchema"),outputSchema:s.get("outputSchema")}}function m(s){return{...d(s),arguments:s.list("arguments").map(o=>({...d(o),required:o.get("required")===!0}))}}}),39150:((j,T,i)=>{
i.r(T),i.d(T,{loadTranscript:()=>m});var O=i(51455),h=i(62791),d=i(35483),_=i(57579);async function m(s){try{const o=JSON.parse(new TextDecoder("utf-8",{fatal:!0}).decode(await(0,O.readFile)(s))),t=new d.
C8(o,d.LW);if(!t.has("turns")&&!t.has("input"))throw new Error("it needs turns (a conversation), or input and actual_output (a single turn)");return(0,_.St)(t)}catch(o){throw new h.eb(`Cannot read the\
 transcript ${s}: ${(0,h.bD)(o)}`)}}})};
