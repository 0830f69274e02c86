"use strict";exports.id=3338,exports.ids=[3338],exports.modules={89626:((D,v,d)=>{d.d(v,{Hp:()=>M,Jb:()=>A,ml:()=>g});const I=1e5,N=2e3,E=1e4,f=100,O="[shortened]",S=80;function A(i,a=I){const l=i.findLast(({role:$})=>$===
"assistant"),m=$=>i.map(b=>L(b,b===l?1/0:$)).join(`
`);let u=m(1/0);if(u.length<=a)return u;let h=a;for(;u.length>a&&h>f;)h=Math.max(f,Math.floor(h/2)),u=m(h);return`${`(This long conversation keeps every call and the final answer. Other texts are cut \
to ${h} characters where marked ${O}.)`}
${u}`}function M(i){return i.map(a=>{if(a.role!=="tool")return a;const l=g(a.result,E);return{...a,result:l,call:a.call.failed===void 0?a.call:{...a.call,failed:l}}})}function g(i,a){if(i.length<=a)return i;
const l=Math.max(0,a-S),m=i.slice(l,a).replace(/(?<=[\s",])[^\s",]*$|[\ud800-\udbff]$/,"");return`${i.slice(0,l)}${m}\u2026 ${O}`}function L(i,a){if(i.role!=="tool")return`${i.role}: ${JSON.stringify(
g(i.text,a))}`;const{name:l,primitive:m="tool",failed:u}=i.call,h=g(JSON.stringify(i.call.arguments),a),w=JSON.stringify(g(u??i.result,Math.min(a,N)));return`${m} call: ${JSON.stringify(l)} with ${h} ${u===
void 0?"returned":"FAILED with"} ${w}`}}),33338:((D,v,d)=>{d.d(v,{x:()=>_,scoreMetrics:()=>Y});var I=d(70370),N=d(15609),E=d(9625),f=d(50110),O=d(89626);const S=4e4,A=8e3,M=100;function g(e){const t=e.
flatMap(i);return r=>{if(t.length===0)return"(none)";const o=new Set(r.map(({primitive:n="tool",name:c})=>`${n} ${c}`)),s=({kind:n,name:c})=>o.has(`${n} ${c}`);return t.reduce((n,{line:c})=>n+c.length,
0)<=S?t.map(({line:n})=>n).join(`
`):L(t.filter(s),t.filter(n=>!s(n)))}}function L(e,t){const o=t.toSorted((c,p)=>+(c.kind==="resource")-+(p.kind==="resource")).slice(0,S/M),s=Math.floor(S/o.length),n=t.length-o.length;return[`(This l\
ist is shortened: a long definition ends in "\u2026"${n?`, and ${(0,f.U9)(n,"unused entry is","unused entries are")} left out`:""}.)`,...e.map(({line:c})=>(0,f.$Q)(c,A)),...o.map(({line:c})=>(0,f.$Q)(
c,s))].join(`
`)}function i({name:e,contract:t}){const r=(o,s,n)=>({kind:o,name:s,line:`${o} ${JSON.stringify(s)} on ${JSON.stringify(e)}: ${JSON.stringify(n)}`});return[...t.tools.map(({name:o,description:s,inputSchema:n})=>r(
"tool",o,{description:s,inputSchema:n})),...t.prompts.map(({name:o,description:s,arguments:n})=>r("prompt",o,{description:s,arguments:n})),...t.resource_templates.map(({uriTemplate:o,name:s,description:n})=>r(
"resource",o,{name:s,description:n})),...t.resources.map(({uri:o,name:s,description:n})=>r("resource",o,{name:s,description:n}))]}var a=d(59553);const l="You grade how an assistant used the tools, res\
ources and prompts of MCP servers.",m="A good call is the best available choice for the user's request, with arguments that fit both its schema and the request. A server error does not make a good cal\
l bad.",u={type:"number",description:"From 0 to 1"},h=e=>typeof e=="number"&&e>=0&&e<=1;function w(e,[t,r],o){return{instructions:e.join(`
`),schema:{type:"object",properties:{reason:{type:"string"},[t]:r},required:["reason",t],additionalProperties:!1},parse(s){if(!(0,a.OW)(s))return;const n=o(s[t]);return n&&{scores:n,reason:typeof s.reason==
"string"?s.reason.trim():""}}}}function $(e){return w([l,...e,'Give "reason", one or two sentences, and "score", a number from 0 to 1.'],["score",u],r=>h(r)?[r]:void 0)}const b=$(["The assistant made \
no call. Decide whether that was right for the user's request.","Score 1 if nothing on the available list was needed.","Score 0 if something on the available list should have been used."]);function U(e){
return e===0?b:$([m,"Score 1 if every call was good and no needed call is missing.","Score about 0.4 if the calls were partly right: a flawed argument, a needless call or a missing call.","Score 0 if \
the choice or the arguments were wrong for the request."])}function Q(e){return e<=1?U(e):w([l,m,`The assistant made ${(0,f.U9)(e,"call")}. Score each one:`,"1 for a good call that was needed.","About\
 0.4 for the right choice with a flawed argument.","0 for a wrong call, a needless call, or a needless repeat of an earlier call.","If a needed call is missing, score no call above 0.4.",`Give "reason\
", one or two sentences, and "scores", exactly ${e} numbers from 0 to 1 in the order of the calls.`],["scores",{type:"array",items:u,minItems:e,maxItems:e}],t=>Array.isArray(t)&&t.length===e&&t.every(
h)?t:void 0)}const G=w(["You decide whether an assistant did what the user asked.","The user sees only the assistant's messages. A result that the assistant did not pass on does not count.","The reque\
st is satisfied if the assistant's messages answer it fully, or truthfully report it done.","It is not satisfied if the answer is missing, partial, a refusal, or contradicted by the results of the cal\
ls.",'Give "reason", one or two sentences, and "satisfied", true or false.'],["satisfied",{type:"boolean"}],e=>typeof e=="boolean"?[Number(e)]:void 0),H={mcp_use:{about:"conversation",showsCatalog:!0,
question:U},multi_turn_mcp_use:{about:"each unit",showsCatalog:!0,question:Q},task_completion:{about:"each unit",showsCatalog:!1,question:()=>G}},k=8,P=5,q=600;async function Y(e,t,r){return(0,E.m)(e.
map(async o=>(await _(o,t,r)).record))}async function _(e,t,r){const o=H[e.name],s=B(t.transcript);if(s.length===0)throw new Error(`${e.name} has nothing to score: no user message is followed by a res\
ponse of the assistant`);const n=o.about==="conversation"?[t.transcript]:s,c=await W(n,o,t,r),p=j(c.flatMap(({scores:X})=>X)),y=F(e),T=e.strict&&p<1?0:p,R=c.map(x),C=o.about==="each unit"&&t.transcript.
at(-1)?.role==="user",K=`${z(c)}${C?" The last user message has no response and was not scored.":""}`,V=y===null||T>=y;return{record:{name:e.name,score:T,threshold:y,passed:V,reason:K},details:R}}function F({
strict:e,threshold:t}){return e?1:t}async function W(e,{showsCatalog:t,question:r},{servers:o},s){const n=t?g(o):void 0,c=(0,I.A)(k);try{return await c.map(e,(p,y)=>{const T=(0,N.p)(p),R=n?`Available:\

${n(T)}

`:"",C=y===0?"Conversation":"Conversation (its earlier part is not shown)";return s({...r(T.length),evidence:`${R}${C}:
${(0,O.Jb)(p)}`})})}finally{c.clearQueue()}}function j(e){return e.reduce((t,r)=>t+Math.round(r*1e9),0)/(e.length*1e9)}function x({scores:e,reason:t},r){return`Interaction ${r+1} (${(0,f.$Q)(e.join(",\
 "),80)}): ${J(t)}`}const J=e=>(0,f.$Q)(e,q)||"The judge gave no reason.";function z(e){const[t]=e;if(e.length===1&&t?.scores.length===1)return J(t.reason);const r=e.map((s,n)=>({mean:j(s.scores),text:x(
s,n)})).sort((s,n)=>s.mean-n.mean).slice(0,P).map(({text:s})=>s),o=e.length-r.length;return[...r,...o>0?[`${o} more scored no lower.`]:[]].join(" ")}function B(e){const t=[];let r=[],o=!1;const s=()=>o&&
r.at(-1)?.role!=="user";for(const n of e)n.role==="user"&&(s()&&(t.push(r),r=[]),o=!0),r.push(n);return s()?[...t,r]:t}})};
