"use strict";exports.id=4176,exports.ids=[4176],exports.modules={94176:((C,y,u)=>{u.d(y,{x:()=>x,scoreMetrics:()=>F});var O=u(70370),b=u(78423),p=u(7820),h=u(35894),m=u(2837);const v=4e4,E=8e3,M=100;function w(e){
const t=e.flatMap(i);return r=>{if(t.length===0)return"(none)";const o=new Set(r.map(({primitive:n="tool",name:c})=>`${n} ${c}`)),s=({kind:n,name:c})=>o.has(`${n} ${c}`);return t.reduce((n,{line:c})=>n+
c.length,0)<=v?t.map(({line:n})=>n).join(`
`):A(t.filter(s),t.filter(n=>!s(n)))}}function A(e,t){const o=t.toSorted((c,$)=>+(c.kind==="resource")-+($.kind==="resource")).slice(0,v/M),s=Math.floor(v/o.length),n=t.length-o.length;return[`(This l\
ist is shortened: a long definition ends in "\u2026"${n?`, and ${(0,m.U9)(n,"unused entry is","unused entries are")} left out`:""}.)`,...e.map(({line:c})=>(0,m.$Q)(c,E)),...o.map(({line:c})=>(0,m.$Q)(
c,s))].join(`
`)}function i({name:e,contract:t}){const r=(o,s,n)=>({kind:o,name:s,line:`${o} ${JSON.stringify(s)} on ${JSON.stringify(e)}: ${JSON.stringify(n)}`});return[...t.tools.map(({name:o,description:s,inputSchema:n})=>r(
"tool",o,{description:s,inputSchema:n})),...t.prompts.map(({name:o,description:s,arguments:n})=>r("prompt",o,{description:s,arguments:n})),...t.resource_templates.map(({uriTemplate:o,name:s,description:n})=>r(
"resource",o,{name:s,description:n})),...t.resources.map(({uri:o,name:s,description:n})=>r("resource",o,{name:s,description:n}))]}var a=u(13856);const l="You grade how an assistant used the tools, res\
ources and prompts of MCP servers.",g="A good call is the best available choice for the user's request, with arguments that fit both its schema and the request. A server error does not make a good cal\
l bad.",d={type:"number",description:"From 0 to 1"},f=e=>typeof e=="number"&&e>=0&&e<=1;function S(e,[t,r],o){return{instructions:e.join(`
`),schema:{type:"object",properties:{reason:{type:"string"},[t]:r},required:["reason",t],additionalProperties:!1},parse(s){if(!(0,a.OW)(s))return;const n=o(s[t]);return n&&{scores:n,reason:typeof s.reason==
"string"?s.reason.trim():""}}}}function T(e){return S([l,...e,'Give "reason", one or two sentences, and "score", a number from 0 to 1.'],["score",d],r=>f(r)?[r]:void 0)}const _=T(["The assistant made \
no call. Decide whether that was right for the user's request.","Score 1 if nothing on the available list was needed.","Score 0 if something on the available list should have been used."]);function U(e){
return e===0?_:T([g,"Score 1 if every call was good and no needed call is missing.","Score about 0.4 if the calls were partly right: a flawed argument, a needless call or a missing call.","Score 0 if \
the choice or the arguments were wrong for the request."])}function j(e){return e<=1?U(e):S([l,g,`The assistant made ${(0,m.U9)(e,"call")}. Score each one:`,"1 for a good call that was needed.","About\
 0.4 for the right choice with a flawed argument.","0 for a wrong call, a needless call, or a needless repeat of an earlier call.","If a needed call is missing, score no call above 0.4.",`Give "reason\
", one or two sentences, and "scores", exactly ${e} numbers from 0 to 1 in the order of the calls.`],["scores",{type:"array",items:d,minItems:e,maxItems:e}],t=>Array.isArray(t)&&t.length===e&&t.every(
f)?t:void 0)}const k=S(["You decide whether an assistant did what the user asked.","The user sees only the assistant's messages. A result that the assistant did not pass on does not count.","The reque\
st is satisfied if the assistant's messages answer it fully, or truthfully report it done.","It is not satisfied if the answer is missing, partial, a refusal, or contradicted by the results of the cal\
ls.",'Give "reason", one or two sentences, and "satisfied", true or false.'],["satisfied",{type:"boolean"}],e=>typeof e=="boolean"?[Number(e)]:void 0);function G(e){const t=[];let r=[],o=!1;const s=()=>o&&
r.at(-1)?.role!=="user";for(const n of e)n.role==="user"&&(s()&&(t.push(r),r=[]),o=!0),r.push(n);return s()?[...t,r]:t}const H={mcp_use:{about:"conversation",showsCatalog:!0,question:U},multi_turn_mcp_use:{
about:"each unit",showsCatalog:!0,question:j},task_completion:{about:"each unit",showsCatalog:!1,question:()=>k}},P=8,q=5,Y=600;async function F(e,t,r){return(0,h.m)(e.map(async o=>(await x(o,t,r)).record))}
async function x(e,t,r){const o=H[e.name],s=G(t.transcript);if(s.length===0)throw new Error(`${e.name} has nothing to score: no user message is followed by a response of the assistant`);const n=o.about===
"conversation"?[t.transcript]:s,c=await z(n,o,t,r),$=J(c.flatMap(({scores:X})=>X)),I=W(e),N=e.strict&&$<1?0:$,L=c.map(D),R=o.about==="each unit"&&t.transcript.at(-1)?.role==="user",K=`${B(c)}${R?" The\
 last user message has no response and was not scored.":""}`,V=I===null||N>=I;return{record:{name:e.name,score:N,threshold:I,passed:V,reason:K},details:L}}function W({strict:e,threshold:t}){return e?1:
t}async function z(e,{showsCatalog:t,question:r},{servers:o},s){const n=t?w(o):void 0,c=(0,O.A)(P);try{return await c.map(e,($,I)=>{const N=(0,p.p)($),L=n?`Available:
${n(N)}

`:"",R=I===0?"Conversation":"Conversation (its earlier part is not shown)";return s({...r(N.length),evidence:`${L}${R}:
${(0,b.Jb)($)}`})})}finally{c.clearQueue()}}function J(e){return e.reduce((t,r)=>t+Math.round(r*1e9),0)/(e.length*1e9)}function D({scores:e,reason:t},r){return`Interaction ${r+1} (${(0,m.$Q)(e.join(",\
 "),80)}): ${Q(t)}`}const Q=e=>(0,m.$Q)(e,Y)||"The judge gave no reason.";function B(e){const[t]=e;if(e.length===1&&t?.scores.length===1)return Q(t.reason);const r=e.map((s,n)=>({mean:J(s.scores),text:D(
s,n)})).sort((s,n)=>s.mean-n.mean).slice(0,q).map(({text:s})=>s),o=e.length-r.length;return[...r,...o>0?[`${o} more scored no lower.`]:[]].join(" ")}}),78423:((C,y,u)=>{u.d(y,{Hp:()=>M,Jb:()=>E,ml:()=>w});
const O=1e5,b=2e3,p=1e4,h=100,m="[shortened]",v=80;function E(i,a=O){const l=i.findLast(({role:T})=>T==="assistant"),g=T=>i.map(_=>A(_,_===l?1/0:T)).join(`
`);let d=g(1/0);if(d.length<=a)return d;let f=a;for(;d.length>a&&f>h;)f=Math.max(h,Math.floor(f/2)),d=g(f);return`${`(This long conversation keeps every call and the final answer. Other texts are cut \
to ${f} characters where marked ${m}.)`}
${d}`}function M(i){return i.map(a=>{if(a.role!=="tool")return a;const l=w(a.result,p);return{...a,result:l,call:a.call.failed===void 0?a.call:{...a.call,failed:l}}})}function w(i,a){if(i.length<=a)return i;
const l=Math.max(0,a-v),g=i.slice(l,a).replace(/(?<=[\s",])[^\s",]*$|[\ud800-\udbff]$/,"");return`${i.slice(0,l)}${g}\u2026 ${m}`}function A(i,a){if(i.role!=="tool")return`${i.role}: ${JSON.stringify(
w(i.text,a))}`;const{name:l,primitive:g="tool",failed:d}=i.call,f=w(JSON.stringify(i.call.arguments),a),S=JSON.stringify(w(d??i.result,Math.min(a,b)));return`${g} call: ${JSON.stringify(l)} with ${f} ${d===
void 0?"returned":"FAILED with"} ${S}`}}),7820:((C,y,u)=>{u.d(y,{a:()=>b,p:()=>O});function O(p){return p.flatMap(h=>h.role==="tool"?[h.call]:[])}function b(p){return p.flatMap(h=>h.role==="assistant"?
[h.text]:[])}})};
