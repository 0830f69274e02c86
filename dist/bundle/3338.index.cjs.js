"use strict";exports.id=3338,exports.ids=[3338,370],exports.modules={89626:((R,E,$)=>{$.d(E,{Hp:()=>l,Jb:()=>c,ml:()=>m});const _=1e5,A=2e3,N=1e4,S=100,v="[shortened]",i=80;function c(h,u=_){const w=h.findLast(({role:p})=>p===
"assistant"),b=p=>h.map(y=>T(y,y===w?1/0:p)).join(`
`);let a=b(1/0);if(a.length<=u)return a;let d=u;for(;a.length>u&&d>S;)d=Math.max(S,Math.floor(d/2)),a=b(d);return`${`(This long conversation keeps every call and the final answer. Other texts are cut \
to ${d} characters where marked ${v}.)`}
${a}`}function l(h){return h.map(u=>{if(u.role!=="tool")return u;const w=m(u.result,N);return{...u,result:w,call:u.call.failed===void 0?u.call:{...u.call,failed:w}}})}function m(h,u){if(h.length<=u)return h;
const w=Math.max(0,u-i),b=h.slice(w,u).replace(/(?<=[\s",])[^\s",]*$|[\ud800-\udbff]$/,"");return`${h.slice(0,w)}${b}\u2026 ${v}`}function T(h,u){if(h.role!=="tool")return`${h.role}: ${JSON.stringify(
m(h.text,u))}`;const{name:w,primitive:b="tool",failed:a}=h.call,d=m(JSON.stringify(h.call.arguments),u),g=JSON.stringify(m(a??h.result,Math.min(u,A)));return`${b} call: ${JSON.stringify(w)} with ${d} ${a===
void 0?"returned":"FAILED with"} ${g}`}}),33338:((R,E,$)=>{$.d(E,{x:()=>j,scoreMetrics:()=>F});var _=$(70370),A=$(15609),N=$(9625),S=$(50110),v=$(89626);const i=4e4,c=8e3,l=100;function m(e){const t=e.
flatMap(h);return r=>{if(t.length===0)return"(none)";const o=new Set(r.map(({primitive:n="tool",name:f})=>`${n} ${f}`)),s=({kind:n,name:f})=>o.has(`${n} ${f}`);return t.reduce((n,{line:f})=>n+f.length,
0)<=i?t.map(({line:n})=>n).join(`
`):T(t.filter(s),t.filter(n=>!s(n)))}}function T(e,t){const o=t.toSorted((f,I)=>+(f.kind==="resource")-+(I.kind==="resource")).slice(0,i/l),s=Math.floor(i/o.length),n=t.length-o.length;return[`(This l\
ist is shortened: a long definition ends in "\u2026"${n?`, and ${(0,S.U9)(n,"unused entry is","unused entries are")} left out`:""}.)`,...e.map(({line:f})=>(0,S.$Q)(f,c)),...o.map(({line:f})=>(0,S.$Q)(
f,s))].join(`
`)}function h({name:e,contract:t}){const r=(o,s,n)=>({kind:o,name:s,line:`${o} ${JSON.stringify(s)} on ${JSON.stringify(e)}: ${JSON.stringify(n)}`});return[...t.tools.map(({name:o,description:s,inputSchema:n})=>r(
"tool",o,{description:s,inputSchema:n})),...t.prompts.map(({name:o,description:s,arguments:n})=>r("prompt",o,{description:s,arguments:n})),...t.resource_templates.map(({uriTemplate:o,name:s,description:n})=>r(
"resource",o,{name:s,description:n})),...t.resources.map(({uri:o,name:s,description:n})=>r("resource",o,{name:s,description:n}))]}var u=$(59553);const w="You grade how an assistant used the tools, res\
ources and prompts of MCP servers.",b="A good call is the best available choice for the user's request, with arguments that fit both its schema and the request. A server error does not make a good cal\
l bad.",a={type:"number",description:"From 0 to 1"},d=e=>typeof e=="number"&&e>=0&&e<=1;function g(e,[t,r],o){return{instructions:e.join(`
`),schema:{type:"object",properties:{reason:{type:"string"},[t]:r},required:["reason",t],additionalProperties:!1},parse(s){if(!(0,u.OW)(s))return;const n=o(s[t]);return n&&{scores:n,reason:typeof s.reason==
"string"?s.reason.trim():""}}}}function p(e){return g([w,...e,'Give "reason", one or two sentences, and "score", a number from 0 to 1.'],["score",a],r=>d(r)?[r]:void 0)}const y=p(["The assistant made \
no call. Decide whether that was right for the user's request.","Score 1 if nothing on the available list was needed.","Score 0 if something on the available list should have been used."]);function O(e){
return e===0?y:p([b,"Score 1 if every call was good and no needed call is missing.","Score about 0.4 if the calls were partly right: a flawed argument, a needless call or a missing call.","Score 0 if \
the choice or the arguments were wrong for the request."])}function P(e){return e<=1?O(e):g([w,b,`The assistant made ${(0,S.U9)(e,"call")}. Score each one:`,"1 for a good call that was needed.","About\
 0.4 for the right choice with a flawed argument.","0 for a wrong call, a needless call, or a needless repeat of an earlier call.","If a needed call is missing, score no call above 0.4.",`Give "reason\
", one or two sentences, and "scores", exactly ${e} numbers from 0 to 1 in the order of the calls.`],["scores",{type:"array",items:a,minItems:e,maxItems:e}],t=>Array.isArray(t)&&t.length===e&&t.every(
d)?t:void 0)}const J=g(["You decide whether an assistant did what the user asked.","The user sees only the assistant's messages. A result that the assistant did not pass on does not count.","The reque\
st is satisfied if the assistant's messages answer it fully, or truthfully report it done.","It is not satisfied if the answer is missing, partial, a refusal, or contradicted by the results of the cal\
ls.",'Give "reason", one or two sentences, and "satisfied", true or false.'],["satisfied",{type:"boolean"}],e=>typeof e=="boolean"?[Number(e)]:void 0),k={mcp_use:{about:"conversation",showsCatalog:!0,
question:O},multi_turn_mcp_use:{about:"each unit",showsCatalog:!0,question:P},task_completion:{about:"each unit",showsCatalog:!1,question:()=>J}},D=8,z=5,G=600;async function F(e,t,r){return(0,N.m)(e.
map(async o=>(await j(o,t,r)).record))}async function j(e,t,r){const o=k[e.name],s=B(t.transcript);if(s.length===0)throw new Error(`${e.name} has nothing to score: no user message is followed by a res\
ponse of the assistant`);const n=o.about==="conversation"?[t.transcript]:s,f=await Y(n,o,t,r),I=U(f.flatMap(({scores:X})=>X)),C=H(e),M=e.strict&&I<1?0:I,L=f.map(q),x=o.about==="each unit"&&t.transcript.
at(-1)?.role==="user",V=`${W(f)}${x?" The last user message has no response and was not scored.":""}`,K=C===null||M>=C;return{record:{name:e.name,score:M,threshold:C,passed:K,reason:V},details:L}}function H({
strict:e,threshold:t}){return e?1:t}async function Y(e,{showsCatalog:t,question:r},{servers:o},s){const n=t?m(o):void 0,f=(0,_.A)(D);try{return await f.map(e,(I,C)=>{const M=(0,A.p)(I),L=n?`Available:\

${n(M)}

`:"",x=C===0?"Conversation":"Conversation (its earlier part is not shown)";return s({...r(M.length),evidence:`${L}${x}:
${(0,v.Jb)(I)}`})})}finally{f.clearQueue()}}function U(e){return e.reduce((t,r)=>t+Math.round(r*1e9),0)/(e.length*1e9)}function q({scores:e,reason:t},r){return`Interaction ${r+1} (${(0,S.$Q)(e.join(",\
 "),80)}): ${Q(t)}`}const Q=e=>(0,S.$Q)(e,G)||"The judge gave no reason.";function W(e){const[t]=e;if(e.length===1&&t?.scores.length===1)return Q(t.reason);const r=e.map((s,n)=>({mean:U(s.scores),text:q(
s,n)})).sort((s,n)=>s.mean-n.mean).slice(0,z).map(({text:s})=>s),o=e.length-r.length;return[...r,...o>0?[`${o} more scored no lower.`]:[]].join(" ")}function B(e){const t=[];let r=[],o=!1;const s=()=>o&&
r.at(-1)?.role!=="user";for(const n of e)n.role==="user"&&(s()&&(t.push(r),r=[]),o=!0),r.push(n);return s()?[...t,r]:t}}),70370:((R,E,$)=>{$.d(E,{A:()=>N});class _{value;next;constructor(c){this.value=
c}}class A{#e;#t;#n;constructor(){this.clear()}enqueue(c){const l=new _(c);this.#e?(this.#t.next=l,this.#t=l):(this.#e=l,this.#t=l),this.#n++}dequeue(){const c=this.#e;if(c)return this.#e=this.#e.next,
this.#n--,this.#e||(this.#t=void 0),c.value}peek(){if(this.#e)return this.#e.value}clear(){this.#e=void 0,this.#t=void 0,this.#n=0}get size(){return this.#n}*[Symbol.iterator](){let c=this.#e;for(;c;)
yield c.value,c=c.next}*drain(){for(;this.#e;)yield this.dequeue()}}function N(i){let c=!1;if(typeof i=="object"&&({concurrency:i,rejectOnClear:c=!1}=i),v(i),typeof c!="boolean")throw new TypeError("E\
xpected `rejectOnClear` to be a boolean");const l=new A;let m=0;const T=()=>{m<i&&l.size>0&&(m++,l.dequeue().run())},h=()=>{m--,T()},u=async(a,d,g)=>{const p=(async()=>a(...g))();d(p);try{await p}catch{}
h()},w=(a,d,g,p)=>{const y={reject:g};new Promise(O=>{y.run=O,l.enqueue(y)}).then(u.bind(void 0,a,d,p)),m<i&&T()},b=(a,...d)=>new Promise((g,p)=>{w(a,g,p,d)});return Object.defineProperties(b,{activeCount:{
get:()=>m},pendingCount:{get:()=>l.size},clearQueue:{value(){if(!c){l.clear();return}const a=AbortSignal.abort().reason;for(;l.size>0;)l.dequeue().reject(a)}},concurrency:{get:()=>i,set(a){v(a),i=a,queueMicrotask(
()=>{for(;m<i&&l.size>0;)T()})}},map:{async value(a,d){const g=[];try{Array.from(a,(p,y)=>{const O=b(d,p,y);return g.push(O),O})}catch(p){for(const y of g)y.catch(()=>{});throw p}return Promise.all(g)}}}),
b}function S(i,c){const l=N(c),m=(...T)=>l(()=>i(...T));return Object.defineProperty(m,"clearQueue",{value:l.clearQueue}),m}function v(i){if(!((Number.isInteger(i)||i===Number.POSITIVE_INFINITY)&&i>0))
throw new TypeError("Expected `concurrency` to be a number from 1 and up")}})};
