"use strict";exports.id=3600,exports.ids=[3600],exports.modules={21916:((U,h)=>{var l;l=!0,h.Io=h.kp=void 0;var a=new Uint32Array(65536),_=function(u,i){for(var e=u.length,t=i.length,o=1<<e-1,s=-1,d=0,O=e,r=e;r--;)
a[u.charCodeAt(r)]|=1<<r;for(r=0;r<t;r++){var m=a[i.charCodeAt(r)],I=m|d;m|=(m&s)+s^s,d|=~(m|s),s&=m,d&o&&O++,s&o&&O--,d=d<<1|1,s=s<<1|~(I|d),d&=I}for(r=e;r--;)a[u.charCodeAt(r)]=0;return O},g=function(u,i){
for(var e=i.length,t=u.length,o=[],s=[],d=Math.ceil(e/32),O=Math.ceil(t/32),r=0;r<d;r++)s[r]=-1,o[r]=0;for(var m=0;m<O-1;m++){for(var I=0,$=-1,k=m*32,w=Math.min(32,t)+k,f=k;f<w;f++)a[u.charCodeAt(f)]|=
1<<f;for(var r=0;r<e;r++){var A=a[i.charCodeAt(r)],D=s[r/32|0]>>>r&1,T=o[r/32|0]>>>r&1,C=A|I,L=((A|T)&$)+$^$|A|T,n=I|~(L|$),c=$&L;n>>>31^D&&(s[r/32|0]^=1<<r),c>>>31^T&&(o[r/32|0]^=1<<r),n=n<<1|D,c=c<<
1|T,$=c|~(C|n),I=n&C}for(var f=k;f<w;f++)a[u.charCodeAt(f)]=0}for(var E=0,M=-1,b=m*32,S=Math.min(32,t-b)+b,f=b;f<S;f++)a[u.charCodeAt(f)]|=1<<f;for(var P=t,r=0;r<e;r++){var A=a[i.charCodeAt(r)],D=s[r/
32|0]>>>r&1,T=o[r/32|0]>>>r&1,C=A|E,L=((A|T)&M)+M^M|A|T,n=E|~(L|M),c=M&L;P+=n>>>t-1&1,P-=c>>>t-1&1,n>>>31^D&&(s[r/32|0]^=1<<r),c>>>31^T&&(o[r/32|0]^=1<<r),n=n<<1|D,c=c<<1|T,M=c|~(C|n),E=n&C}for(var f=b;f<
S;f++)a[u.charCodeAt(f)]=0;return P},v=function(u,i){if(u.length<i.length){var e=i;i=u,u=e}return i.length===0?u.length:u.length<=32?_(u,i):g(u,i)};h.Io=v;var p=function(u,i){for(var e=1/0,t=0,o=0;o<i.
length;o++){var s=v(u,i[o]);s<e&&(e=s,t=o)}return i[t]};h.kp=p}),52266:((U,h,l)=>{l.d(h,{BC:()=>e,D8:()=>u,Jt:()=>i,KD:()=>t});var a=l(94343),_=l(61839),g=l(11033),v=l(78552),p=l(59553);const u=a.lqM(
a.L5J()),i=a.lqM(a.zMY()),e={systemPrompt:a.lqM(a.YjP()),temperature:_.Mi.shape.temperature,maxSteps:_.Mi.shape.max_steps};function t(s,d,O){if(!(0,p.OW)(d))throw new v.eb(`${s} must be given as an ob\
ject.`);const r={file:s,value:d,origins:new WeakMap,problems:[]},m=(0,g.e)(r,[],O);if(r.problems.length>0)throw new v.eb(r.problems.map(({message:I})=>`${s}: ${I}`).join(`
`));return o(m)}function o(s){return Object.fromEntries(Object.entries(s??{}).filter(([,d])=>d!=null))}}),16045:((U,h,l)=>{l.r(h),l.d(h,{mcpEval:()=>e});var a=l(76760),_=l(94343),g=l(40193),v=l(52266);
const p="**/*.{test,spec}.?(c|m)[jt]s?(x)",u=12e4,i=_.rej({...v.BC,timeout:_.lqM(g.Rz)});function e(t={}){const{timeout:o,...s}=(0,v.KD)("mcpEval()",t,i);return{name:"mcp-eval",config({root:d="",envDir:O="",
test:r}){const m={defaults:s,envDir:O!==!1&&(0,a.resolve)(r?.root??d,O)};return{test:{setupFiles:["mcp-eval-action/vitest"],include:[...r?.include?[]:[p],"evals/**/*.eval.?(c|m)[jt]s"],testTimeout:o??
r?.testTimeout??u,provide:{"mcp-eval":m}}}}}}}),72932:((U,h,l)=>{l.d(h,{Ce:()=>g,K$:()=>T,P$:()=>C,Rp:()=>_,a$:()=>f,aI:()=>D,fS:()=>A,sb:()=>L,t$:()=>v,wn:()=>w});var a=l(49813);const _=["regression",
"breaking","lint","removed","changed","weakened"],g=["fresh","auto","shared"],v=10,p=2**31-2,u={kind:"text",parse:String},i={kind:"path",parse:String},e={kind:"count",parse:n=>(0,a.oA)(n,1e6)},t={kind:"\
rate",parse:a.WN},o={kind:"lint levels"},s={kind:"milliseconds",parse:n=>(0,a.oA)(n,p,"a whole number of milliseconds")},d={kind:"count or auto",parse:n=>n==="auto"?n:(0,a.oA)(n,1e3,'"auto" or a whole\
 number')},O=n=>(0,a.HU)(n,["true","false"])==="true",r={kind:"switch",parse:O},m={kind:"switch or auto",choices:["auto","true","false"],parse:n=>(0,a.HU)(n,["auto","true","false"])==="auto"?"auto":O(
n)},I={kind:"rules",choices:_,parse:n=>n==="none"?[]:(n.match(/[^\s,]+/g)??[n]).map(c=>(0,a.HU)(c,_))};function $(n){return{kind:"choice",choices:n,parse:c=>(0,a.HU)(c,n)}}const k={fixtures:{value:i,default:"\
evals",help:"The folder of fixtures.",affects:"run",flag:"<dir>",alias:"fixtures-dir",isInput:!0},timeout:{value:s,default:3e4,help:"Milliseconds that a step may take.",affects:"run",flag:"<ms>",isInput:!0},
concurrency:{value:d,help:"How many cases run at once.",affects:"run",flag:"<n|auto>",isInput:!0},isolation:{value:$(g),default:"fresh",help:"Which cases share a server process.",affects:"run",flag:"<\
mode>",isInput:!0},sandbox:{value:m,default:"auto",help:"Which cases run in the sandbox.",affects:"run",flag:"[mode]",isInput:!0},probe:{value:r,default:!1,help:"Also call every tool with generated in\
put, in the sandbox.",affects:"run",flag:"",isInput:!0},model_calls:{value:$(["changed","live","none"]),default:"changed",help:"When to ask a model instead of reusing the baseline's answer.",affects:"\
run",flag:"<mode>",isInput:!0},on_missing_key:{value:$(["error","skip"]),default:"error",help:"What becomes of a case that needs a model and has no key.",affects:"run"},setup:{value:u,help:"The shell \
command that builds a checkout of the base commit.",affects:"run",flag:"<command>",isInput:!0},min_pass_rate:{value:t,default:1,help:"The lowest pass rate that passes the gate, such as 0.95 or 95%.",affects:"\
gate",flag:"<rate>",isInput:!0},lookback_runs:{value:e,default:1,help:"How many of the newest runs the pass rate is also pooled over.",affects:"gate",flag:"<n>",isInput:!0},fail_on:{value:I,default:["\
regression","breaking","lint","removed","weakened"],help:"The differences from the baseline that fail the gate.",affects:"gate",flag:"<rules>",isInput:!0},lint:{value:o,default:{},help:"A level for ea\
ch lint rule to change.",affects:"gate"},tool_list_budget:{value:e,help:"The most bytes that one server's tool definitions may take.",affects:"gate"},history_dir:{value:i,default:".mcp-eval",help:"The\
 folder of stored runs.",affects:"storage",flag:"<dir>"},db:{value:i,help:"A SQLite file to store runs in instead.",affects:"storage",flag:"<file>",alias:"db-path"}},w=Object.entries(k),f=Object.fromEntries(
w.flatMap(([n,c])=>"default"in c?[[n,c.default]]:[]));function A(n){return n.replaceAll("_","-")}function D(n,c){return Object.fromEntries(w.flatMap(([E,{affects:M}])=>M===n?[[E,c[E]]]:[]))}function T(n){
return D("gate",n)}function C(n){const c=w.flatMap(([E,M])=>{const b=n(A(E),M)?.trim(),{parse:S}=M.value;return b&&S?[[E,(0,a.ZY)(A(E),b,S)]]:[]});return Object.fromEntries(c)}function L(n){const c=w.
flatMap(([E,{value:M}])=>{const b=n[E]??void 0;return b===void 0?[]:M.kind==="switch"?[[E,b!==!1]]:[[E,M.kind==="rate"&&typeof b=="string"?(0,a.WN)(b):b]]});return Object.fromEntries(c)}}),78552:((U,h,l)=>{
l.d(h,{$8:()=>_,Wz:()=>g,bD:()=>v,eb:()=>a});class a extends Error{name="UsageError"}class _ extends a{problems;constructor(u){super(u.map(({file:i,line:e,message:t})=>`${i}${e?`:${e}`:""}: ${t}`).join(
`
`)),this.problems=u}}class g extends Error{name="ModelUnavailableError"}function v(p){return p?.message??String(p)}}),49813:((U,h,l)=>{l.d(h,{HU:()=>v,WN:()=>u,ZY:()=>g,oA:()=>p,uK:()=>i});var a=l(78552),
_=l(50110);function g(e,t,o){try{return o(t)}catch(s){throw s instanceof a.eb?new a.eb(`${e} ${s.message}`):s}}function v(e,t){const o=t.find(s=>s===e);if(o)return o;throw new a.eb(`must be one of ${t.
join(", ")}, not "${e}".${(0,_.au)(e,t)}`)}function p(e,t,o="a whole number",s=1){if(/^\d+$/.test(e)&&Number(e)>=s&&Number(e)<=t)return Number(e);throw new a.eb(`must be ${o} from ${s} to ${t}, not "${e}\
".`)}function u(e){const[,t,o]=/^(\d*\.?\d+) ?(%?)$/.exec(e)??[],s=Number(o?`${t}e-2`:t);if(s<=1)return s;throw new a.eb(`must be from 0 to 1, such as 0.95, or a percentage, such as 95%, not "${e}".`)}
function i(e){const[t=0,o=0]=/^(\d+)\s*\/\s*(\d+)$/.exec(e.trim())?.slice(1).map(Number)??[];if(t>=1&&t<=o)return{index:t,total:o};throw new a.eb(`shard must be i/n with i from 1 to n, such as 2/4, no\
t "${e}".`)}}),50110:((U,h,l)=>{l.d(h,{$Q:()=>v,KN:()=>g,U9:()=>_,XT:()=>p,Z9:()=>i,au:()=>u});var a=l(21916);function _(e,t,o=`${t}s`){return`${e} ${e===1?t:o}`}function g(e){return`${Math.floor(e*1e3+
1e-9)/10}%`}function v(e,t){return e.length<=t?e:`${e.slice(0,t).replace(/[\ud800-\udbff]$/,"")}\u2026`}function p(e,t=3){const o=e.slice(0,t).join(", ");return e.length>t?`${o} and ${e.length-t} more`:
o}function u(e,t){if(t.length===0)return"";const o=(0,a.kp)(e.toLowerCase(),t);return(0,a.Io)(e.toLowerCase(),o.toLowerCase())<=Math.max(2,e.length/3)?` Did you mean "${o}"?`:""}function i(e=""){return e.
replace(new RegExp("(\\p{Ll}|\\d)(\\p{Lu})","gu"),"$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu)??[]}})};
