"use strict";exports.id=9889,exports.ids=[9889],exports.modules={73546:((h,A,r)=>{r.d(A,{T:()=>D,j:()=>t});var u=r(28139),O=r(59553);function t(_,o,d){if(_==="resource")return E(o.contents).map(P).join(`
`);if(_==="prompt")return E(o.messages).flatMap(({content:c})=>E([c??null].flat())).map(e).join(`
`);const S=E(o.content),T=S.map(e);return S.some(({type:s,text:c})=>s==="text"&&c!=="")||o.structuredContent===void 0?T.join(`
`):[d??JSON.stringify(o.structuredContent),...T.filter(Boolean)].join(`
`)}function D({contents:_}){return[...new Set(E(_).flatMap(({mimeType:o})=>typeof o=="string"?o:[]))]}function E(_){return Array.isArray(_)?_.filter(O.OW):[]}function e(_){const{type:o,text:d,data:S,mimeType:T,
uri:g,resource:s}=_;if(o==="text")return String(d);if(o==="resource_link")return p([o,g,T]);if(o==="resource"&&(0,O.OW)(s)){const c=[o,s.uri,s.mimeType];return typeof s.text=="string"?`${p(c)}
${s.text}`:p(c,Buffer.from(String(s.blob),"base64"))}return p([o,T],Buffer.from(String(S),"base64"))}function P({text:_,blob:o,mimeType:d}){return typeof _=="string"?_:p(["blob",d],Buffer.from(String(
o),"base64"))}function p(_,o){const d=o?`, ${o.length} bytes, sha256 ${(0,u.s)(o).slice(0,16)}`:"";return`[${_.filter(Boolean).join(" ")}${d}]`}}),74276:((h,A,r)=>{r.d(A,{FZ:()=>P,H$:()=>o,LW:()=>t,M8:()=>D,
OA:()=>_,_F:()=>p,cM:()=>e,m6:()=>S,qV:()=>E,ux:()=>d,x5:()=>T});var u=r(94343),O=r(59553);const t=s=>s.replace(/[A-Z]/g,c=>`_${c.toLowerCase()}`),D=u.YjP("a string"),E=u.IeY(O.OW,"an object");function e(s){
return u.euz(s,`one of ${s.join(", ")}`)}function P(s){return u.SdS(u.YOg(s,"a list"),[])}function p(s,c){return(0,O.OW)(s)?s[c]??s[t(c)]??void 0:void 0}function _(s,c="an object"){const v=C=>(0,O.OW)(
C)?Object.fromEntries(Object.keys(s).map(a=>[a,p(C,a)])):C;return u.FsL(u.pdi(v),u.Ikc(s,c))}function o(s,c){return u.FsL(s,u.pdi(c))}function d(s,...c){return{...s,path:[...s.path??[],...c]}}function S(s,c){
const v=c.safeParse(T(s).found);if(v.success)return v.data;const{path:C,message:a}=v.error.issues[0],{written:f,found:M}=T(d(s,...C));throw typeof C.at(-1)!="string"?new TypeError(`${f||"A test case"}\
 must be an object, not ${g(M)}`):new TypeError(`${f} ${M===void 0?"is missing: it ":""}must be ${a}`)}function T({testCase:s,path:c=[],spell:v=C=>C}){let C="",a=s;for(const f of c)if(typeof f=="strin\
g"){const M=[f,t(f)].find(n=>n in Object(a))??v(f);C+=C?`.${M}`:M,a=p(a,f)}else C+=`[${String(f)}]`,a=a[f];return{written:C,found:a}}function g(s){return s==null?String(s):Array.isArray(s)?"a list":`a\
 ${typeof s}`}}),71204:((h,A,r)=>{r.d(A,{$:()=>O});var u=r(78552);class O extends u.eb{name="MissingTestCaseParamsError"}}),70313:((h,A,r)=>{r.d(A,{EB:()=>S,UG:()=>T,gz:()=>g,sS:()=>C});var u=r(94343),
O=r(73546),t=r(59553),D=r(40193),E=r(50110),e=r(74276);const P=["mcpToolsCalled","mcpResourcesCalled","mcpPromptsCalled","toolsCalled"].flatMap(n=>[n,(0,e.LW)(n)]),p=u.lqM(D.P8),_=u.pdi(n=>Number(n??Number.
MAX_SAFE_INTEGER)),o=(0,e.FZ)(e.qV);function d(n,i){const l=Object.keys(i),m=j=>l.some(L=>(0,e._F)(j,L)!==void 0);return u.FsL(u.IeY(m,`the ${n}'s whole result, an object with ${l.join(" or ")}`),(0,e.
OA)({...i,isError:p,message:p}))}const S=(0,e.H$)((0,e.OA)({name:e.M8,result:d("tool",{content:o,structuredContent:p}),args:e.qV,order:_}),({name:n,args:i,result:l,order:m})=>{const{content:j,structuredContent:L}=l,
R=(0,O.j)("tool",{content:j,...L!==void 0&&{structuredContent:L}});return{order:m,turn:M({name:n,arguments:i},l,R)}}),T=(0,e.H$)((0,e.OA)({uri:e.M8,result:d("server",{contents:o}),order:_}),({uri:n,result:i,
order:l})=>{const m=(0,O.j)("resource",{contents:i.contents});return{order:l,turn:M({name:n,arguments:{},primitive:"resource"},i,m)}}),g=(0,e.H$)((0,e.OA)({name:e.M8,result:d("server",{messages:o}),args:u.
lqM(e.qV),order:_}),({name:n,args:i={},result:l,order:m})=>{const j=(0,O.j)("prompt",{messages:l.messages});return{order:m,turn:M({name:n,arguments:i,primitive:"prompt"},l,j)}}),s=(0,e.H$)((0,e.OA)({name:e.
M8,inputParameters:u.lqM(e.qV),output:p,order:_}),({name:n,inputParameters:i={},output:l="",order:m})=>({order:m,turn:{role:"tool",call:{name:n,arguments:i},result:(0,t.e1)(l)}})),c=(0,e.OA)({mcpToolsCalled:(0,e.
FZ)(S),mcpPromptsCalled:(0,e.FZ)(g),mcpResourcesCalled:(0,e.FZ)(T)}),v=(0,e.OA)({toolsCalled:(0,e.FZ)(e.qV)});function C(n,i){f(n);const{mcpToolsCalled:l,mcpPromptsCalled:m,mcpResourcesCalled:j}=(0,e.
m6)(n,c),L=l.length>0?l:a(n,i);return[...m,...L,...j].sort((R,y)=>R.order-y.order).map(({turn:R})=>R)}function a(n,i){return(0,e.m6)(n,v).toolsCalled.map((m,j)=>(0,e.ux)(n,"toolsCalled",j)).filter(i).
map(m=>(0,e.m6)(m,s))}function f(n){for(const[i,l]of Object.entries((0,e.m6)(n,e.qV))){const m=Array.isArray(l)&&!P.includes(i)&&(0,E.au)(i,P);if(m)throw new TypeError(`${(0,e.x5)((0,e.ux)(n,i)).written}\
 is not a field.${m}`)}}function M(n,{isError:i,message:l},m){if(i!==!0)return{role:"tool",call:n,result:m};const j=m||(0,t.e1)(l??"")||"The call failed.";return{role:"tool",call:{...n,failed:j},result:j}}}),
14618:((h,A,r)=>{r.d(A,{Gt:()=>c,J4:()=>s,St:()=>C,TM:()=>g,oy:()=>v,z4:()=>T});var u=r(94343),O=r(43759),t=r(74276),D=r(71204),E=r(70313),e=r(31792);const P="a list of at least one turn",p=(0,t.OA)({
mcpServers:(0,t.FZ)(e.t)}),_=(0,t.OA)({turns:u.YOg(t.qV,P).check(O.m9(1,P))}),o=(0,t.OA)({input:t.M8,actualOutput:u.lqM(t.M8)}),d=(0,t.OA)({role:(0,t.cM)(["user","assistant"]),content:t.M8}),S=(0,t.OA)(
{type:u.lqM((0,t.cM)(["FUNCTION","MCP"]))}),T=(0,t.OA)({name:t.M8});function g(a){return(0,t._F)(a,"turns")!==void 0}function s(a){if(g(a.testCase))return c(a);const f=(0,t.m6)(a,p).mcpServers,{input:M,
actualOutput:n=""}=(0,t.m6)(a,o),i=(0,E.sS)(a,()=>!0);return{servers:f,transcript:[{role:"user",text:M},...i,{role:"assistant",text:n}]}}function c(a){const f=(0,t.m6)(a,p).mcpServers,M=new Set(f.flatMap(
({contract:i})=>i.tools.map(({name:l})=>l))),{turns:n}=(0,t.m6)(a,_);return{servers:f,transcript:n.flatMap((i,l)=>v((0,t.ux)(a,"turns",l),M))}}function v(a,f=new Set){const{role:M,content:n}=(0,t.m6)(
a,d),i=(0,E.sS)(a,l=>{const{type:m}=(0,t.m6)(l,S);return m?m==="MCP":f.has((0,t.m6)(l,T).name)});return M==="user"?[{role:M,text:n},...i]:i.length>0&&n===""?i:[...i,{role:M,text:n}]}function C(a){const f=s(
a),M=(l,m)=>new D.$(`${(0,t.x5)((0,t.ux)(a,l)).written} is missing or empty: ${m}`),n=!g(a.testCase);if(!(n?(0,t._F)(a.testCase,"mcpServers")!==void 0:f.servers.length>0))throw M("mcpServers","the jud\
ge must see what the assistant could use");if(n&&!(0,t.m6)(a,o).actualOutput?.trim())throw M("actualOutput","the judge must see the assistant's answer");return f}}),31792:((h,A,r)=>{r.d(A,{t:()=>_});var u=r(
94343),O=r(40193),t=r(74276);const D=u.lqM(t.M8),E={name:t.M8,description:D},e={name:D,description:D},P=(0,t.OA)({...E,inputSchema:u.lqM(O.P8),outputSchema:u.lqM(O.P8)}),p=(0,t.OA)({...E,required:u.pdi(
o=>o===!0)}),_=(0,t.H$)((0,t.OA)({serverName:t.M8,transport:u.lqM((0,t.cM)(["stdio","sse","streamable-http"])),availableTools:(0,t.FZ)(P),availableResources:(0,t.FZ)((0,t.OA)({uri:t.M8,...e})),availableResourceTemplates:(0,t.
FZ)((0,t.OA)({uriTemplate:t.M8,...e})),availablePrompts:(0,t.FZ)((0,t.OA)({...E,arguments:(0,t.FZ)(p)}))}),o=>({name:o.serverName,contract:{capabilities:{},tools:o.availableTools,resources:o.availableResources.
map(d=>({...d,name:d.name??d.uri})),resource_templates:o.availableResourceTemplates.map(d=>({...d,name:d.name??d.uriTemplate})),prompts:o.availablePrompts}}))}),99889:((h,A,r)=>{r.r(A),r.d(A,{loadTranscript:()=>E});
var u=r(51455),O=r(78552),t=r(74276),D=r(14618);async function E(e){try{const P=JSON.parse(new TextDecoder("utf-8",{fatal:!0}).decode(await(0,u.readFile)(e))),p=(0,t.m6)({testCase:P},t.qV);if(!(0,D.TM)(
p)&&(0,t._F)(p,"input")===void 0)throw new Error("it needs turns (a conversation), or input and actual_output (a single turn)");return(0,D.St)({testCase:p,spell:t.LW})}catch(P){throw new O.eb(`Cannot \
read the transcript ${e}: ${(0,O.bD)(P)}`)}}})};
