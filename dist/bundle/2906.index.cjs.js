"use strict";exports.id=2906,exports.ids=[2906],exports.modules={32906:((R,b,r)=>{r.r(b),r.d(b,{prepareSave:()=>h});var y=r(67637),O=r(73811),g=r(70289),M=r(78552),A=r(59553),P=r(34384),v=r(11816),w=r(38010),j=r(11514),
T=r(54114),l=r(40271),s=r(84980);const i=200;async function h(t,d,e){if(t.trim()==="")throw new M.eb("--save needs the name of the new case.");return await(0,l.g4)(e,t),async n=>{const{kind:_,target:f,
input:a}=n.step,m=JSON.stringify(a);if(n.redactor.text(m)!==m)throw new M.eb("Nothing was written: an argument holds a secret, and a fixture is committed.");const D=d.name?void 0:(0,j.W)(d,e.cwd,e.variables);
for(const $ of D?.notes??[])(0,s.R8)($);const C=d.name??(0,T.H9)(D?.spec??d),W={...u(n,e),...p(n)},[I]=await(0,l.pS)(e,t,(0,T.Ef)({name:t,kind:_,target:f,input:a,expect:W},C));return I?.file??""}}function c(t,{
step:d,volatile:e,redactor:n}){const _=JSON.stringify(d.input);return t.length<=i&&!t.includes("{{")&&(0,g.gC)(n.text(t),e)===t&&(t.match(/\w*\d\w*/g)??[]).every(f=>_.includes(f))}function u(t,{variables:d}){
const{step:e,reply:n,volatile:_,redactor:f}=t,{output:a}=n,m=(0,w.r)(e.target,e.input,[n,n],d);if(n.error)return{error:a&&c(a,t)?a:m.output_contains??!0};if(a.trim()==="")return{output_equals:a};const D="\
output_matches"in m;return!D&&(0,A.qF)(a)!==void 0?m:c(a,t)?{output_equals:a}:D?{output_matches:o(f.text(a),_)}:m}function o(t,d){const[e=""]=(0,g.gC)(t.trim(),d,()=>"0").split(/\r?\n/,1);return e.slice(
0,i/4).split(/(?:\*\*\*|\{\{|[\w.-]*\d[\w.-]*)+/).map(v.$).join(".+")}function p(t){const{requests:d}=t.result;if(!d)return{};const e=({method:n,url:_,body:f=""})=>{const{host:a,pathname:m}=new URL(_),
D=(0,g.gC)(m,t.volatile,()=>"*").replace(/\*+/g,"*"),C=E((0,A.qF)(f),t);return{request:`${n} ${a===O.vw?"":a}${D}`,...C!==void 0&&{json:C}}};return{requests:d.map(e)}}function E(t,d){if(typeof t=="str\
ing")return c(t,d)&&!t.includes(y.RG)?t:void 0;if(typeof t=="number")return Number.isSafeInteger(Math.trunc(t))&&(0,P.Nh)(d.step.input).some(([,n])=>n===t)?t:void 0;if(typeof t!="object"||t===null||(0,A.
Im)(t))return t;const e=Object.entries(t).flatMap(([n,_])=>{const f=Array.isArray(t)||c(n,d)?E(_,d):void 0;return f===void 0?[]:[[n,f]]});if(e.length!==0)return Array.isArray(t)?e.map(([,n])=>n):Object.
fromEntries(e)}}),38010:((R,b,r)=>{r.d(b,{r:()=>s});var y=r(48161),O=r(69924),g=r(98260),M=r(59553);const A=3,P=12,v=8,w=/^[A-Za-z][a-z']{0,13}[.,:!?]?$/,j=/^[A-Za-z][a-z_-]*(?:[A-Z][a-z]+)*$/,T=/^(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|morning|afternoon|evening|linux|darwin|windows|macos)$/,
l=/secret|token|pass(?:word|phrase)|credential|key/i;function s(o,p,[E,t],d){const e=(0,O.o_)(E),_=(0,M.qF)(E.output)===void 0&&!l.test(o)?c(E.output,t.output,p,d):void 0,f=Object.entries(p).filter(([
m,D])=>typeof D!="object"&&(0,M.OW)(e)&&e[m]===D&&(0,g.v9)((0,O.o_)(t),{[m]:D})),a={..._&&{output_contains:_},...f.length>0&&{json_match:Object.fromEntries(f)},...e!==void 0&&i(e,(0,O.o_)(t))&&{schema_match:h(
e,(0,O.o_)(t),d,1)}};return Object.keys(a).length>0?a:E.output.trim()===""?{}:{output_matches:String.raw`\S`}}function i(o,p){return o!==null&&p!==null&&typeof o==typeof p&&Array.isArray(o)===Array.isArray(
p)}function h(o,p,E,t){if(Array.isArray(o))return{type:"array"};if(!(0,M.OW)(o))return{type:typeof o};const d=Object.keys(o),e=d.length<=P&&d.every(a=>j.test(a)&&!u(a,E)),n=(0,M.D7)(p),_=Object.entries(
o).filter(([a])=>e&&t<=A&&a in n);if(_.length===0)return{type:"object"};const f=_.filter(([a,m])=>i(m,n[a])).map(([a,m])=>[a,h(m,n[a],E,t+1)]);return{type:"object",required:_.map(([a])=>a),properties:Object.
fromEntries(f)}}function c(o,p,E,t){const d=f=>(/^[\s#]*(.*)/.exec(f)?.[1]??"").split(" ",v),e=d(p),n=new Set(Object.values(E).map(String)),_=[];for(const f of d(o)){const a=f.replace(/[.,:!?]$/,""),m=_.
some(C=>C.endsWith(":")||l.test(C)),D=w.test(f)&&!m&&!T.test(a.toLowerCase())&&!u(a,t);if(f!==e[_.length]||!(D||n.has(a)))break;_.push(f)}return _.length>1||_[0]?.endsWith(":")?_.join(" "):void 0}function u(o,p){
const E=[(0,y.hostname)(),...Object.values(p)].map(t=>t?.toLowerCase());return o in p||E.some(t=>t===o.toLowerCase()||t?.startsWith(`${o.toLowerCase()} `))}}),11514:((R,b,r)=>{r.d(b,{W:()=>A});var y=r(
76760),O=r(65328),g=r(51917),M=r(11816);function A(P,v,w){const j=[P.command??"",...P.args,P.url??""],T=[...j,...Object.values(P.headers)],l=e=>T.some(n=>e.length<12?n===e:n.includes(e)),h=[...Object.
entries(P.headers).flatMap(([e,n])=>(0,O.n0)(e)?[n.replace(/^(?:bearer|basic|token) +/i,"")]:(0,O.o0)({[e]:n})),...(0,O.T_)(j),...(0,O.o0)(w).filter(l)].filter(e=>e&&!e.includes("${")).sort((e,n)=>n.length-
e.length),c={},u=[],o=e=>{const n=Object.entries({...w,...c}).find(([,f])=>f===e)?.[0],_=n??`SERVER_SECRET_${Object.keys(c).length+1}`;return n||u.push(`A secret was written as \${${_}}. Set that vari\
able, or put it in .env, before you run.`),c[_]=e,`\${${_}}`},p=new RegExp(h.map(e=>e.length<6?`(?<=^| )${(0,M.$)(e)}$`:(0,M.$)(e)).join("|")||"(?!)","g"),E=e=>{const[,n,_=""]=/^(--?[\w-]+=)(.+)$/s.exec(
e)??[];if(n)return n+E(_);if(!(0,y.isAbsolute)(e))return e;const f=(0,y.relative)(v,e);return f.split(y.sep)[0]!==".."&&!(0,y.isAbsolute)(f)?f===""?".":`./${f.replaceAll(y.sep,"/")}`:(u.push(`${e} is \
outside this project, so CI may not have it. For a folder to work in, use "{{tmp}}".`),e)},t=P.command===process.execPath?"node":P.command;return{spec:(0,g.oS)({...P,command:t},e=>E(e.replace(p,o))),variables:c,
notes:u}}}),54114:((R,b,r)=>{r.d(b,{EY:()=>T,Ef:()=>P,H9:()=>M,OM:()=>j,Ze:()=>A,hr:()=>v});var y=r(38815);function O(l,s){const i=new y.yo(l,{aliasDuplicateObjects:!1});return i.commentBefore=s?.replace(
/^/gm," ")??null,(0,y.YR)(i,{Seq(h,c){const u=c.toJSON();c.flow=u.every(o=>typeof o!="object")&&u.join().length<80},Map(h,c){c.flow=c.items.length===1&&typeof c.get("type")=="string"}}),i.toString({lineWidth:0,
nullStr:"",flowCollectionPadding:!0}).replace(/\[ (.*) \]$/gm,"[$1]")}const g=l=>Object.keys(l).length>0?l:void 0;function M({command:l,args:s,env:i,url:h,headers:c}){const u={command:l,args:g(s),env:g(
i),url:h,headers:g(c)};return Object.fromEntries(Object.entries(u).filter(([,o])=>o!==void 0))}function A({server:l,definition:s,fixtures:i,setup:h,canProbe:c}){const u=[...c?["probe calls every tool \
in a sandbox, with made-up keys and no network."]:[],"isolation: auto lets the cases that only read share one server process.","setup builds the base commit, for a comparison when no run of it is stor\
ed."],o=s&&{[l]:s};return O({servers:o,server:l,fixtures:i,probe:c||void 0,isolation:"auto",setup:h},u.join(`
`))}function P({name:l,kind:s,target:i,input:h,expect:c,draft:u},o,p=[]){const E={id:s==="resource"?"read":"call",[s]:i,input:g(h),expect:g(c)},t=u&&`${u}
To finish it, add what you expect, such as "expect: { output_contains: \u2026 }", and remove "draft".`;return O({name:l,server:o,needs_env:g(p),draft:u?!0:void 0,steps:[E]},t)}const v="org/mcp-eval-ac\
tion@v1",w={name:"Prepare the sandbox",run:["sudo apt-get update -qq && sudo apt-get install -y -qq bubblewrap",`sudo sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0
`].join(`
`)};function j(l){return/^GITHUB_(?!TOKEN$)/i.test(l)?`MCP_${l}`:l}function T({branch:l,folder:s,toolchain:i,secrets:h,inputs:c}){const u=s?{"working-directory":s}:{},o=Object.entries({...u,...c}).filter(
([,t])=>t),p=Object.fromEntries(h.map(t=>[t,`\${{ secrets.${j(t)} }}`])),E=[{uses:"actions/checkout@v7",with:{"persist-credentials":!1}},...i.steps,w,...i.setup?[{run:i.setup,...u}]:[],{uses:v,with:o.
length>0?Object.fromEntries(o):void 0,env:h.length>0?p:void 0}];return O({name:s?`MCP evals (${s})`:"MCP evals",on:{pull_request:{types:["opened","synchronize","reopened","labeled","unlabeled"]},merge_group:null,
push:{branches:[l]}},permissions:{actions:"read",contents:"read","pull-requests":"write"},jobs:{evals:{"runs-on":"ubuntu-latest",steps:E}}})}}),40271:((R,b,r)=>{r.d(b,{g4:()=>j,k$:()=>P,pS:()=>T,wc:()=>v});
var y=r(73024),O=r(76760),g=r(25994),M=r(78552),A=r(86344);async function P({cwd:s,settings:i,config:h}){return(0,y.existsSync)((0,O.resolve)(s,i.fixtures))?(await(0,g.b)(s,i.fixtures,h)).fixtures:[]}
function v(s){return s.replace(/[^A-Za-z0-9_-]/g,"_")}function w({settings:s},i){return O.posix.join(s.fixtures,`${v(i)}.yaml`)}async function j(s,i,h=[i]){const u=(await P(s).catch(l("These fixtures \
must be mended first"))).find(p=>h.includes(p.name));if(u)throw new M.eb(`The name "${u.name}" is already used by ${u.file}. Choose another.`);const o=w(s,i);if((0,y.lstatSync)((0,O.resolve)(s.cwd,o),
{throwIfNoEntry:!1}))throw new M.eb(`${o} already exists, and is never overwritten. Choose another name.`)}async function T(s,i,h,c){const{cwd:u,config:o}=s,p=w(s,i),E=await(0,g.I)(h,p,u,o).catch(l("T\
he case is not valid"));for(const t of E)c?.(t,s);return await j(s,i,E.map(t=>t.name)),(0,A.vK)((0,O.resolve)(u,p),h),E}function l(s){return i=>{throw i instanceof M.$8?new M.eb(`Nothing was written. ${s}\
:
${i.message}`):i}}})};
